using System.IO;

namespace Gridwright.Tests
{
    // Takes every shipped level through the typed layer, so that the census meets every rule.
    internal static class ShippedLevels
    {
        internal static void Play(string folder)
        {
            using (var host = new Host())
            {
                foreach (string path in Directory.GetFiles(folder, "*.ron"))
                {
                    using (Pack pack = host.Load(File.ReadAllText(path)))
                    {
                        foreach (Level level in pack.Levels.Counted())
                        {
                            using (Game game = pack.Start(level.Index, 7))
                            {
                                Play(game);
                            }
                        }
                    }
                }
            }
        }

        private static void Play(Game game)
        {
            game.Rules.Counted();
            Snapshot start = game.Look();
            Check.Equal(game.Level.Rows * game.Level.Cols, start.Cells.Count);
            if (game.Rules is StonesRules stones && stones.WinIn == null)
            {
                return;
            }
            while (game.Status == Status.Playing)
            {
                game.AddHints(1);
                game.Do(NextMove(game, start));
            }
            Check.Equal(Status.Won, game.Look().Status);
        }

        private static GameAction NextMove(Game game, Snapshot start)
        {
            switch (game.Level.Kind)
            {
                case Kind.Sudoku:
                    // Lessons are long, and only the hardest levels have chains.
                    return game.Level.Grade == Grade.Extreme ? GameAction.Teach : GameAction.Hint;
                case Kind.WordPath:
                    return GameAction.Trace(start.Words[game.Snapshot().Found.Count].Path);
                default:
                    return game.Do(GameAction.Hint).Only<SuggestedEvent>().Action;
            }
        }
    }
}
