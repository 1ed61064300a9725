using System;
using System.Text.RegularExpressions;

namespace Gridwright.Tests
{
    internal static class ErrorTests
    {
        public static void BadPacksSayWhatIsWrong(Fixture fixture)
        {
            GridwrightException error = Check.Fails("unreadable", () => fixture.Host.Load("Pack(\n  ?"));
            Check.Equal(2, error.Line);
            Check.Equal(3, error.Column);
            Check.Fails("unreadable", () => fixture.Host.Load("\0\ud800"));
            Check.Fails("newer-format", () => fixture.Host.Load("Pack(format: 999)"));
            Check.Fails("no-such-level", () => fixture.Pack.Start(99, 7));
            Check.Items("odd-tile-count no-partner", Check.Fails("cannot-start", () => fixture.Start("broken")).Faults);
        }

        public static void BadRecordsSayWhatIsWrong(Fixture fixture)
        {
            Game game = fixture.Start("go");
            game.Do(GameAction.Stone(new Cell(2, 2)));
            game.Do(GameAction.Stone(new Cell(2, 3)));
            string damaged = Regex.Replace(game.Record(), "2, ?3", "2,2");
            Check.Equal(1, Check.Fails("damaged-record", () => fixture.Pack.Restore(damaged)).MoveIndex);
            Check.Fails("puzzle-changed", () => fixture.Pack.Restore(game.Record(), fixture.IndexOf("gomoku")));
            Check.Fails("unreadable", () => fixture.Host.ReadRecord(""));
        }

        public static void BadArgumentsChangeNothing(Fixture fixture)
        {
            Game game = fixture.Start("link");
            foreach (double time in new[] { -1, double.NaN, double.PositiveInfinity, double.MaxValue })
            {
                Check.Throws<ArgumentOutOfRangeException>(() => game.Tick(time));
            }
            Check.Equal(1, game.Tick(1).Elapsed);
            Check.Fails("bad-request", () => game.AddHints(-1));
            Check.Throws<ArgumentOutOfRangeException>(() => game.Snapshot().At(new Cell(0, 3)));
            Check.Throws<ArgumentOutOfRangeException>(() => game.Opponent((Strength)9, 7));
            Check.Throws<ArgumentNullException>(() => game.Apply(null));
            Check.Throws<ArgumentNullException>(() => fixture.Host.Load(null));
            Check.Throws<ArgumentNullException>(() => fixture.Pack.Restore(null));
        }

        public static void WhatIsDisposedIsFreedAndCannotBeUsed(Fixture fixture)
        {
            Game game = fixture.Start("link");
            int[] handles = { fixture.Pack.Handle, game.Handle };
            fixture.Pack.Dispose();
            Check.Throws<ObjectDisposedException>(() => fixture.Start("link"));
            Check.Equal(Status.Playing, game.Status);
            game.Dispose();
            game.Dispose();
            Check.Throws<ObjectDisposedException>(() => game.Snapshot());
            foreach (int handle in handles)
            {
                Check.Equal("{\"ok\":false}", fixture.Host.Call($"free {handle}"));
            }
        }

        public static void ASearchEndsWithItsGame(Fixture fixture)
        {
            Game game = fixture.Start("gomoku");
            fixture.Host.SetBudget(1);
            Search<Result<GameAction>> search = game.BeginOpponent(Strength.Strong, 7);
            game.Dispose();
            Check.Fails("stale-handle", () => search.Finish());
        }

        public static void AllEndsWithTheHost(Fixture fixture)
        {
            Game game = fixture.Start("gomoku");
            fixture.Host.SetBudget(1);
            Search<Result<GameAction>> search = game.BeginOpponent(Strength.Strong, 7);
            fixture.Host.Dispose();
            Check.Throws<ObjectDisposedException>(() => fixture.Host.Call("version"));
            Check.Throws<ObjectDisposedException>(() => game.Status);
            Check.Throws<ObjectDisposedException>(() => search.Poll());
            search.Dispose();
            game.Dispose();
        }
    }
}
