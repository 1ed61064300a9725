using System;
using System.Collections;

namespace Gridwright.Tests
{
    internal static class SearchTests
    {
        public static void ADealAcrossFramesIsTheSameDeal(Fixture fixture)
        {
            string dealt = fixture.Start("deal").Record();
            fixture.Host.SetBudget(1);
            Check.Equal(dealt, Poll(fixture.Pack.BeginStart(fixture.IndexOf("deal"), 7)).Record());
            Check.Equal(dealt, Poll(fixture.Pack.BeginRestore(dealt)).Record());
            Check.Equal(dealt, fixture.Start("deal").Record());
            fixture.Host.SetBudget(0);
            Check.That(fixture.Pack.BeginStart(fixture.IndexOf("deal"), 7).IsDone);
        }

        public static void AShuffleAcrossFramesIsTheSameShuffle(Fixture fixture)
        {
            Game game = fixture.Start("deal");
            Game copy = game.Copy();
            copy.Do(GameAction.Shuffle);
            fixture.Host.SetBudget(1);
            Check.That(!Poll(game.BeginApply(GameAction.Shuffle)).IsRefused);
            Check.Equal(string.Join(",", copy.Moves()), string.Join(",", game.Moves()));
        }

        public static void TheOpponentThinksAcrossFrames(Fixture fixture)
        {
            Game game = fixture.Start("gomoku");
            fixture.Host.SetBudget(1);
            Check.Equal(
                game.Opponent(Strength.Strong, 7).Value.Text, Poll(game.BeginOpponent(Strength.Strong, 7)).Value.Text);
        }

        public static void AHintIsSpentOnlyWhenItsSearchEnds(Fixture fixture)
        {
            Game game = OffTheSolution(fixture);
            Search<Result<Effect>> search = game.BeginApply(GameAction.Hint);
            Check.Throws<InvalidOperationException>(() => search.Result);
            search.Dispose();
            Check.That(search.IsGivenUp && search.Poll());
            Check.Throws<ObjectDisposedException>(() => search.Result);
            Check.That(IsFreed(fixture.Host, game.Handle + 1));
            Check.Equal(1, game.Tick(16).HintsLeft);
            Effect hint = Poll(game.BeginApply(GameAction.Hint)).Value;
            Check.Equal(ActionType.Link, hint.Only<SuggestedEvent>().Action.Type);
            Check.Equal(0, game.Tick(16).HintsLeft);
        }

        public static void AMoveOutdatesASearch(Fixture fixture)
        {
            Game game = OffTheSolution(fixture);
            Search<Result<Effect>> search = game.BeginApply(GameAction.Hint);
            game.Do(GameAction.Undo);
            Check.That(search.Poll());
            Check.Fails("outdated", () => search.Result);
        }

        public static void ACoroutineTakesOneBudgetInEachFrame(Fixture fixture)
        {
            Game game = fixture.Start("gomoku");
            fixture.Host.SetBudget(1);
            Search<Result<GameAction>> polled = game.BeginOpponent(Strength.Strong, 7);
            IEnumerator yielded = game.BeginOpponent(Strength.Strong, 7);
            Check.That(yielded.MoveNext() && yielded.Current == null);
            while (!polled.IsDone)
            {
                Check.Equal(!polled.Poll(), yielded.MoveNext());
            }
        }

        public static void AGameBelongsToItsSearchUntilItIsRead(Fixture fixture)
        {
            Game kept;
            using (Search<Game> read = fixture.Pack.BeginStart(0, 7))
            {
                kept = read.Finish();
            }
            Check.Equal(Status.Playing, kept.Status);
            using (Search<Game> unread = fixture.Pack.BeginStart(0, 7))
            {
                Check.That(unread.IsDone);
            }
            Check.That(IsFreed(fixture.Host, kept.Handle + 1));
        }

        private static bool IsFreed(Host host, int handle) => host.Call($"free {handle}") == "{\"ok\":false}";

        // There a hint needs a search. The budget is left at its least.
        private static Game OffTheSolution(Fixture fixture)
        {
            Game game = fixture.Start("deal");
            game.Do(game.Moves()[1]);
            fixture.Host.SetBudget(1);
            return game;
        }

        private static T Poll<T>(Search<T> search)
        {
            int frames = 1;
            while (!search.Poll())
            {
                frames++;
            }
            Check.That(frames > 1);
            return search.Result;
        }
    }
}
