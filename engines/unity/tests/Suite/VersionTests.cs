using System.Linq;

namespace Gridwright.Tests
{
    // These run against other-version.c.
    internal static class VersionTests
    {
        internal static void AnOldLibraryIsRejected() => Check.Fails("old-library", () => new Host());

        internal static void WhatIsUnknownIsPassedOver()
        {
            using (var host = new Host())
            {
                Game game = host.Load("").Start(0, 7);
                Check.Equal(Kind.Unknown, game.Level.Kind);
                Check.Equal(Grade.Unknown, game.Level.Grade);
                Check.Equal(null, game.Rules);
                Check.Equal(PieceType.Unknown, game.Snapshot().Cells[0].Piece.Type);

                Effect effect = game.Apply(GameAction.Hint).Value;
                Check.Equal(Status.Unknown, effect.Status);
                GameAction action = ((SuggestedEvent)effect.Events.Single()).Action;
                Check.Equal(ActionType.Unknown, action.Type);
                Check.Equal("jump 0 0", action.Text);

                Check.Fails("too-hot", () => game.Record());
            }
        }
    }
}
