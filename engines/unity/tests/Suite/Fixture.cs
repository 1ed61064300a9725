using System;
using System.Linq;

namespace Gridwright.Tests
{
    // A fresh host with the tests' own pack.
    internal sealed class Fixture : IDisposable
    {
        internal Fixture()
        {
            Host = new Host();
            Pack = Host.Load(PackText);
        }

        internal static string PackText { get; set; }

        internal Host Host { get; }
        internal Pack Pack { get; }

        public void Dispose()
        {
            Pack.Dispose();
            Host.Dispose();
        }

        internal int IndexOf(string id) => Pack.Levels.Single(level => level.Id == id).Index;

        internal Game Start(string id) => Pack.Start(IndexOf(id), 7);
    }

    internal static class Playing
    {
        internal static Effect Do(this Game game, GameAction action) => game.Apply(action).Value.Counted();

        internal static Snapshot Look(this Game game) => game.Snapshot().Counted();

        internal static T Only<T>(this Effect effect) where T : GameEvent => effect.Events.OfType<T>().Single();
    }
}
