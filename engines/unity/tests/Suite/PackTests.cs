using System.Linq;

namespace Gridwright.Tests
{
    internal static class PackTests
    {
        public static void TheLibraryGivesItsVersions(Fixture fixture)
        {
            Check.That(fixture.Host.InterfaceVersion >= Host.RequiredInterface);
            Check.That(fixture.Host.PackFormat >= 2);
        }

        public static void LevelsAreDescribed(Fixture fixture)
        {
            Check.Equal("tests", fixture.Pack.Id);
            Check.Equal("Işık \"连\" \\ 🀄\t", fixture.Pack.Title);
            Level level = fixture.Pack.Levels.Counted()[0];
            Check.Equal(Kind.Link, level.Kind);
            Check.Equal(null, level.Title);
            Check.Equal(null, level.Grade);
            Check.Equal(60000, level.TimeLimit);
            Check.Items("first", level.Tags);
            Check.Items("(0, 1)", level.Marks["bomb"]);
        }

        public static void PropsKeepTheirTypes(Fixture fixture)
        {
            var props = fixture.Pack.Levels[0].Props;
            Check.Equal(-9007199254740993, props["coins"].AsLong);
            Check.Equal(-9007199254740992.0, props["coins"].AsDouble);
            Check.Equal(1.5, props["speed"].AsDouble);
            Check.Equal(null, props["speed"].AsLong);
            Check.Equal(true, props["boss"].AsBool);
            Check.That(props["gift"].IsNone);
            Check.Equal("key", props["drops"].AsList[0].AsMap["name"].AsString);
        }

        public static void ASavedGameCarriesOn(Fixture fixture)
        {
            Game game = fixture.Pack.Start(fixture.IndexOf("deal"), ulong.MaxValue);
            game.Tick(1234);
            game.Do(game.Moves()[0]);
            Check.That(game.Apply(GameAction.Link(new Cell(3, 3), new Cell(3, 3))).IsRefused);
            Check.That(game.FullRecord().Length > game.Record().Length);

            RecordSummary summary = fixture.Host.ReadRecord(game.Record()).Counted();
            Check.Equal("deal", summary.LevelId);
            Check.Equal(ulong.MaxValue, summary.Seed);
            Check.Equal(1234, summary.Elapsed);
            Check.That(!summary.IsWon);

            Game restored = fixture.Pack.Restore(game.FullRecord());
            Check.Equal(game.Level, restored.Level);
            Check.Equal(game.Record(), restored.Record());
            Check.Equal(game.Record(), fixture.Pack.Restore(game.Record(), game.Level.Index).Record());
        }

        public static void EachDisguiseChangesASudoku(Fixture fixture)
        {
            ulong[][] disguises = { new ulong[] { 1 }, new ulong[] { 1, ulong.MaxValue } };
            var boards = disguises
                .Select(seeds => fixture.Pack.Start(fixture.IndexOf("sudoku"), 7, seeds))
                .Append(fixture.Start("sudoku"))
                .Select(game => string.Concat(game.Look().Cells.Select(cell => cell.Piece?.Digit ?? 0)));
            Check.Equal(3, boards.Distinct().Count());
        }

        public static void ACopyGoesItsOwnWay(Fixture fixture)
        {
            Game game = fixture.Start("link");
            Game copy = game.Copy();
            copy.Do(copy.Moves()[0]);
            Check.That(copy.Look().CanUndo && !game.Look().CanUndo);
        }
    }
}
