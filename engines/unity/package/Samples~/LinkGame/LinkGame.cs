using System;
using System.Collections;
using System.Globalization;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Plays a link level with buttons. Add it to an empty GameObject and press Play.</summary>
    public sealed class LinkGame : MonoBehaviour
    {
        private const float Size = 48;

        private Host host;
        private Game game;
        private Snapshot board;
        private Allowance allowance;
        private Cell? selected;
        private GameAction suggestion;
        private string message;
        private bool isSearching;

        private IEnumerator Start()
        {
            host = new Host();
            using (Pack pack = host.Load(Resources.Load<TextAsset>("example-pack").text))
            {
                Search<Game> deal = pack.BeginStart(level: 0, seed: (ulong)DateTime.UtcNow.Ticks);
                yield return deal;
                game = deal.Result;
            }
            board = game.Snapshot();
            allowance = board.Allowance;
        }

        private void Update()
        {
            if (game != null)
            {
                allowance = game.Tick(Time.deltaTime * 1000);
            }
        }

        // The host frees its game, and any search that is under way.
        private void OnDestroy() => host?.Dispose();

        private void OnGUI()
        {
            if (game == null)
            {
                return;
            }
            GUI.enabled = !isSearching;
            DrawAction(0, "Hint", GameAction.Hint);
            DrawAction(1, "Shuffle", GameAction.Shuffle);
            DrawAction(2, "Undo", GameAction.Undo);
            GUI.Label(new Rect(0, Size, 8 * Size, Size), $"{board.Status}, {allowance.Elapsed / 1000} s. {message}");
            for (int row = 0; row < board.Rows; row++)
            {
                for (int col = 0; col < board.Cols; col++)
                {
                    DrawTile(new Cell(row, col));
                }
            }
            GUI.enabled = true;
        }

        private void DrawAction(int place, string label, GameAction action)
        {
            if (GUI.Button(new Rect(place * 2 * Size, 0, 2 * Size, Size), label))
            {
                StartCoroutine(Play(action));
            }
        }

        private void DrawTile(Cell cell)
        {
            int? tile = board.At(cell).Piece?.Tile;
            if (tile == null)
            {
                return;
            }
            string face = tile.Value.ToString(CultureInfo.InvariantCulture);
            var area = new Rect(cell.Col * Size, (cell.Row + 2) * Size, Size, Size);
            if (GUI.Button(area, IsHighlighted(cell) ? $"[{face}]" : face))
            {
                Pick(cell);
            }
        }

        private bool IsHighlighted(Cell cell) =>
            cell == selected || (suggestion != null && (cell == suggestion.Cells[0] || cell == suggestion.Cells[1]));

        private void Pick(Cell cell)
        {
            if (selected == null)
            {
                selected = cell;
            }
            else
            {
                StartCoroutine(Play(GameAction.Link(selected.Value, cell)));
            }
        }

        private IEnumerator Play(GameAction action)
        {
            selected = null;
            suggestion = null;
            isSearching = true;
            Search<Result<Effect>> search = game.BeginApply(action);
            yield return search;
            isSearching = false;

            Result<Effect> result = search.Result;
            message = result.Refusal?.Message;
            if (result.IsRefused)
            {
                yield break;
            }
            // A real game would animate the other events here.
            foreach (GameEvent change in result.Value.Events)
            {
                if (change is SuggestedEvent suggested)
                {
                    suggestion = suggested.Action;
                }
            }
            board = game.Snapshot();
        }
    }
}
