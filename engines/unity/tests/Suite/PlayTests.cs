using System;
using System.Linq;

namespace Gridwright.Tests
{
    internal static class PlayTests
    {
        public static void TilesAreLinkedAndSlide(Fixture fixture)
        {
            Game game = fixture.Start("link");
            Check.Equal(Gravity.Down, ((LinkRules)game.Rules).Gravity);
            Check.Items("link 0 0 1 0 link 0 1 1 1 link 1 2 2 2", game.Moves());
            Effect effect = game.Do(GameAction.Link(new Cell(0, 0), new Cell(1, 0)));
            Check.Items("(0, 0) (1, 0)", effect.Only<LinkedEvent>().Path);
            Check.Items("0 0", effect.Events.OfType<RemovedEvent>().Select(removed => removed.Piece.Tile));
            Slide slide = effect.Only<MovedEvent>().Slides.Single(moved => moved.From == new Cell(0, 1));
            Check.Equal(new Cell(1, 1), slide.To);
            Check.Items("bomb", game.Look().At(slide.To).Marks);
            game.Do(GameAction.Shuffle);
            Check.Equal(0, game.Look().Allowance.ShufflesLeft);
            game.Do(GameAction.Restart);
            Check.Equal(0, game.Look().At(new Cell(0, 0)).Piece.Tile);
        }

        public static void MarksLeaveAndReturnWithTheirTile(Fixture fixture)
        {
            Game game = fixture.Start("link");
            Effect effect = game.Do(GameAction.Link(new Cell(0, 1), new Cell(1, 1)));
            Check.Items("bomb", effect.Events.OfType<RemovedEvent>().SelectMany(removed => removed.Marks));
            effect = game.Do(GameAction.Undo);
            Check.Items("bomb", effect.Events.OfType<PlacedEvent>().SelectMany(placed => placed.Marks));
        }

        public static void IceBreaksAndComesBack(Fixture fixture)
        {
            Game game = fixture.Start("ice");
            Effect effect = game.Do(GameAction.Link(new Cell(2, 1), new Cell(2, 2)));
            Check.Items("0 0", effect.Events.OfType<IceEvent>().Select(ice => ice.Hits));
            Check.Items("1 1", game.Do(GameAction.Undo).Events.OfType<IceEvent>().Select(ice => ice.Hits));
        }

        public static void ARefusalIsAResult(Fixture fixture)
        {
            Game game = fixture.Start("link");
            Result<Effect> result = game.Apply(GameAction.Link(new Cell(0, 0), new Cell(0, 1)));
            Check.Equal("different-kinds", result.Refusal.Counted().Code);
            Check.Throws<InvalidOperationException>(() => result.Value);
            Check.Equal(1, game.Look().Counts.Refused);
            Check.Equal("off-board", game.Apply(GameAction.Link(new Cell(-1, 0), new Cell(0, 0))).Refusal.Code);
            Check.Equal("no-opponent", game.Opponent(Strength.Weak, 7).Refusal.Code);
        }

        public static void FractionsOfMillisecondsAreCarried(Fixture fixture)
        {
            Game game = fixture.Start("link");
            for (int frame = 0; frame < 7; frame++)
            {
                game.Tick(16.625);
            }
            Check.Equal(133, game.Copy().Tick(16.625).Elapsed);
            Check.Equal(60000 - 133, game.Tick(16.625).Counted().TimeLeft);
        }

        public static void TheAllowanceIsToppedUp(Fixture fixture)
        {
            Game game = fixture.Start("link");
            game.Tick(60000);
            Check.Equal(Status.Lost, game.Status);
            Check.Equal(500, game.AddTime(500).TimeLeft);
            Check.Equal(Status.Playing, game.Status);
            Check.Equal(3, game.AddHints(2).HintsLeft);
            Check.Equal(4, game.AddShuffles(3).ShufflesLeft);
            Check.Equal(int.MaxValue, game.AddHints(int.MaxValue).HintsLeft);
        }

        public static void ASudokuIsFilledAndJudged(Fixture fixture)
        {
            Game game = fixture.Start("sudoku");
            var cell = new Cell(0, 1);
            Check.Items("4", game.Do(GameAction.Note(cell, 4)).Only<NotedEvent>().Notes);
            Check.Equal(1, game.Do(GameAction.Digit(cell, 1)).Only<PlacedEvent>().Piece.Digit);
            Check.That(game.Look().At(cell).HasConflict);
            Judgement judgement = game.Judge().Counted();
            Check.Items("(0, 0) (0, 1)", judgement.Conflicts);
            Check.Equal(11, judgement.Blanks.Count);
            Check.Equal(cell, game.Do(GameAction.Erase(cell)).Only<RemovedEvent>().Cell);
            game.Do(GameAction.FillNotes);
            Check.Items("2 4", game.Look().At(cell).Notes);
        }

        public static void ASudokuIsTaught(Fixture fixture)
        {
            Game game = fixture.Start("sudoku");
            Check.Equal(LessonStage.Technique, game.Do(GameAction.Teach).Only<TaughtEvent>().Lesson.Stage);
            game.Do(GameAction.Teach);
            Check.Equal(LessonStage.Reason, game.Look().Lesson.Stage);
            Candidate placed = game.Do(GameAction.Teach).Only<TaughtEvent>().Lesson.Placed;
            Check.Equal(placed.Digit, game.Look().At(placed.Cell).Piece.Digit);
        }

        public static void WordsAreTraced(Fixture fixture)
        {
            Game game = fixture.Start("words");
            Cell[] begun = { new Cell(0, 0) };
            Check.That(game.CanExtend(begun, new Cell(0, 1)) && !game.CanExtend(begun, new Cell(1, 2)));
            var words = game.Look().Words;
            Check.Equal(1, game.Do(GameAction.Trace(words[1].Path)).Only<FoundEvent>().Word);
            Check.Equal(1, game.Do(GameAction.Undo).Only<UnfoundEvent>().Word);
            game.Do(GameAction.Trace(words[0].Path));
            Check.Equal(Status.Won, game.Do(GameAction.Trace(words[1].Path)).Status);
            Check.That(fixture.Host.ReadRecord(game.Record()).Counted().IsWon);
        }

        public static void HintsRevealWords(Fixture fixture)
        {
            Game game = fixture.Start("words");
            game.AddHints(2);
            Check.Equal("It purrs", game.Do(GameAction.Hint).Only<RevealedEvent>().Hint.Clue);
            game.Do(GameAction.Trace(game.Look().Words[0].Path));
            Check.Equal(WordHintType.FirstCell, game.Do(GameAction.Hint).Only<RevealedEvent>().Hint.Type);
            game.Do(GameAction.Hint);
            WordHint shown = game.Look().Hints.Single(hint => hint.Type == WordHintType.Cells);
            Check.Items("(1, 0) (1, 1) (1, 2)", shown.Cells);
        }

        public static void TheThirdBonusWordEarnsAHint(Fixture fixture)
        {
            Game game = fixture.Start("words");
            const string Letters = "CATDOG";
            var earned = "DOAT CAOG CDOG".Split(' ')
                .Select(word => word.Select(letter => Letters.IndexOf(letter, StringComparison.Ordinal)))
                .Select(places => GameAction.Trace(places.Select(place => new Cell(place / 3, place % 3))))
                .Select(trace => game.Do(trace).Only<BonusEvent>().EarnsHint);
            Check.Items("False False True", earned);
            Check.Items("DOAT CAOG CDOG", game.Look().BonusFound);
        }

        public static void AGomokuPuzzleIsWon(Fixture fixture)
        {
            Game game = fixture.Start("puzzle");
            Check.Equal(2, game.Look().MovesLeft);
            while (game.Status == Status.Playing)
            {
                game.Do(game.Do(GameAction.Hint).Only<SuggestedEvent>().Action);
            }
            Outcome outcome = game.Look().Outcome;
            Check.Equal(OutcomeType.Five, outcome.Type);
            Check.Equal(Side.Black, outcome.Side);
        }

        public static void TheOpponentChoosesWithoutMoving(Fixture fixture)
        {
            Game game = fixture.Start("gomoku");
            foreach (Strength strength in new[] { Strength.Weak, Strength.Medium, Strength.Strong })
            {
                GameAction move = game.Opponent(strength, ulong.MaxValue, steps: 2000).Value;
                Check.Equal(ActionType.Stone, move.Type);
                Check.Equal(null, game.Look().At(move.Cells[0]).Piece);
                game.Do(move);
                Check.Equal(move.Cells[0], game.Look().LastMove);
            }
        }

        public static void GoHasCapturesAndPasses(Fixture fixture)
        {
            Game game = fixture.Start("go");
            Check.Equal(RuleSet.Go, ((StonesRules)game.Rules).RuleSet);
            game.Do(GameAction.Stone(new Cell(1, 0)));
            Check.Equal(1, game.Look().CapturesByBlack);
            Check.Equal(0, game.Look().CapturesByWhite);
            game.Do(GameAction.Stone(new Cell(3, 4)));
            Check.Equal(1, game.Look().CapturesByWhite);
            game.Do(GameAction.Pass);
            game.Do(GameAction.Pass);
            Check.Equal(OutcomeType.BothPassed, game.Look().Outcome.Type);
        }

        public static void CellsAreValues(Fixture fixture)
        {
            var cells = fixture.Start("link").Moves().SelectMany(move => move.Cells).Append(new Cell(0, 0));
            Check.Equal(6, cells.Distinct().Count());
            Check.That(new Cell(1, 2) != new Cell(2, 1) && Equals(new Cell(1, 2), new Cell(1, 2)));
        }
    }
}
