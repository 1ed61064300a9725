// A Cocos Creator 3.8 component that draws and plays a link level. Put it on a node under the
// Canvas, and give it an export that is named .txt.

import {
  _decorator,
  Color,
  Component,
  EventTouch,
  Graphics,
  Node,
  TextAsset,
  UITransform,
  Vec3,
} from "cc";
import { type Cell, type Game, Gridwright, type Pack, type Search } from "gridwright";
import { plain } from "gridwright/plain";

const { ccclass, property, requireComponent } = _decorator;
const SIDE = 64;

@ccclass("LinkBoard")
@requireComponent(Graphics)
export class LinkBoard extends Component {
  @property(TextAsset)
  exported: TextAsset | null = null;

  // The plain module runs on every platform. The manual shows how to use WebAssembly where it exists.
  private gridwright = Gridwright.loadPlain(plain);
  private pack?: Pack;
  private dealing?: Search<Game>;
  private game?: Game;
  private chosen?: Cell;

  override start(): void {
    if (!this.exported) {
      throw new Error("LinkBoard needs an exported pack");
    }
    this.pack = this.gridwright.loadPack(this.exported.text);
    this.dealing = this.pack.beginStart(0, Date.now());
    this.node.on(Node.EventType.TOUCH_END, (touch: EventTouch) => this.choose(touch));
  }

  override update(seconds: number): void {
    const dealt = this.dealing?.step();
    if (dealt) {
      this.dealing = undefined;
      this.game = dealt;
      this.draw(dealt);
    }
    this.game?.tick(seconds * 1000);
  }

  override onDestroy(): void {
    this.gridwright.close();
  }

  private choose(touch: EventTouch): void {
    const { x, y } = touch.getUILocation();
    const point = this.getComponent(UITransform)?.convertToNodeSpaceAR(new Vec3(x, y));
    if (!this.game || !point) {
      return;
    }
    const cell: Cell = [Math.floor(-point.y / SIDE), Math.floor(point.x / SIDE)];
    const result = this.chosen && this.game.link(this.chosen, cell);
    this.chosen = result?.ok ? undefined : cell;
    if (result?.ok && result.status === "stuck") {
      this.game.shuffle();
    }
    this.draw(this.game);
  }

  private draw(game: Game): void {
    const { rows, cols, cells } = game.snapshot();
    const transform = this.getComponent(UITransform);
    const graphics = this.getComponent(Graphics);
    if (!transform || !graphics) {
      return;
    }
    // Rows count from the top, and Cocos's y from the bottom.
    transform.setAnchorPoint(0, 1);
    transform.setContentSize(cols * SIDE, rows * SIDE);
    graphics.clear();
    cells.forEach(({ piece }, index) => {
      const [row, col] = [Math.floor(index / cols), index % cols];
      if (piece?.type === "tile") {
        const inset = this.chosen?.[0] === row && this.chosen[1] === col ? 12 : 3;
        const side = SIDE - 2 * inset;
        graphics.fillColor = new Color().fromHSV((piece.tile * 0.382) % 1, 0.7, 0.9);
        graphics.roundRect(col * SIDE + inset, -(row + 1) * SIDE + inset, side, side, 8);
        graphics.fill();
      }
    });
  }
}
