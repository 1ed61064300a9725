using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;

namespace Gridwright.Samples
{
    // Plays a level of any kind in the terminal.
    internal static class ConsoleGame
    {
        private const string Usage = "Usage: ConsoleGame PACK [LEVEL]";
        private const string Help =
            "Type link R C R C, digit R C N, trace R C R C ..., stone R C, hint, shuffle, undo or quit.";

        private static int Main(string[] arguments)
        {
            int level = 0;
            if (arguments.Length != 1 && !(arguments.Length == 2 && TryParse(arguments[1], out level)))
            {
                Console.Error.WriteLine(Usage);
                return 2;
            }
            try
            {
                using (var host = new Host())
                using (Pack pack = host.Load(File.ReadAllText(arguments[0])))
                using (Game game = pack.Start(level, seed: 7))
                {
                    Play(game);
                }
                return 0;
            }
            catch (Exception error) when (IsUsersError(error))
            {
                Console.Error.WriteLine(error.Message);
                return 1;
            }
        }

        private static bool IsUsersError(Exception error) =>
            error is GridwrightException || error is IOException || error is UnauthorizedAccessException
            || error is ArgumentException;

        private static void Play(Game game)
        {
            Console.WriteLine(Help);
            Draw(game.Snapshot());
            var clock = new Stopwatch();
            while (game.Status == Status.Playing || game.Status == Status.Stuck)
            {
                clock.Restart();
                string line = Console.ReadLine();
                if (line == null || line.Trim() == "quit")
                {
                    return;
                }
                game.Tick(clock.Elapsed.TotalMilliseconds);
                GameAction action = Parse(line);
                if (action == null)
                {
                    Console.WriteLine(Help);
                    continue;
                }
                try
                {
                    Apply(game, action);
                }
                catch (GridwrightException error) when (error.Code == "bad-request")
                {
                    Console.WriteLine(error.Message);
                }
                Draw(game.Snapshot());
            }
        }

        private static void Apply(Game game, GameAction action)
        {
            Result<Effect> result = game.Apply(action);
            if (result.IsRefused)
            {
                Console.WriteLine($"Refused: {result.Refusal.Message}.");
                return;
            }
            foreach (GameEvent change in result.Value.Events)
            {
                if (change is SuggestedEvent suggested)
                {
                    Console.WriteLine($"The hint plays {suggested.Action}.");
                    Apply(game, suggested.Action);
                }
                else if (change is RevealedEvent revealed)
                {
                    Console.WriteLine(revealed.Hint.Clue ?? string.Join(" ", revealed.Hint.Cells));
                }
            }
        }

        // Gives null for a line that is no action.
        private static GameAction Parse(string line)
        {
            string[] words = line.Trim().Split(' ');
            var numbers = new int[words.Length - 1];
            for (int index = 0; index < numbers.Length; index++)
            {
                if (!TryParse(words[index + 1], out numbers[index]))
                {
                    return null;
                }
            }
            var cells = new List<Cell>();
            for (int index = 0; index + 1 < numbers.Length; index += 2)
            {
                cells.Add(new Cell(numbers[index], numbers[index + 1]));
            }
            switch (words[0])
            {
                case "link": return numbers.Length == 4 ? GameAction.Link(cells[0], cells[1]) : null;
                case "digit": return numbers.Length == 3 ? GameAction.Digit(cells[0], numbers[2]) : null;
                case "trace": return numbers.Length % 2 == 0 ? GameAction.Trace(cells) : null;
                case "stone": return numbers.Length == 2 ? GameAction.Stone(cells[0]) : null;
                case "hint": return GameAction.Hint;
                case "shuffle": return GameAction.Shuffle;
                case "undo": return GameAction.Undo;
                default: return null;
            }
        }

        private static bool TryParse(string word, out int number) =>
            int.TryParse(word, NumberStyles.None, CultureInfo.InvariantCulture, out number);

        private static void Draw(Snapshot board)
        {
            Console.Write("   ");
            for (int col = 0; col < board.Cols; col++)
            {
                Console.Write($"{col,3}");
            }
            Console.WriteLine();
            for (int row = 0; row < board.Rows; row++)
            {
                Console.Write($"{row,3}");
                for (int col = 0; col < board.Cols; col++)
                {
                    Console.Write($"{Face(board.At(new Cell(row, col)).Piece),3}");
                }
                Console.WriteLine();
            }
            long seconds = board.Allowance.Elapsed / 1000;
            Console.WriteLine($"{board.Status}. Moves: {board.Counts.Moves}. Seconds: {seconds}.");
        }

        private static string Face(Piece piece)
        {
            if (piece == null)
            {
                return ".";
            }
            switch (piece.Type)
            {
                case PieceType.Tile: return piece.Tile.Value.ToString("00", CultureInfo.InvariantCulture);
                case PieceType.Digit: return piece.Digit.Value.ToString(CultureInfo.InvariantCulture);
                case PieceType.Letter: return piece.Letter;
                case PieceType.Stone: return piece.Side == Side.Black ? "X" : "O";
                case PieceType.Wall: return "#";
                case PieceType.Rock: return "%";
                case PieceType.Void: return "_";
                default: return "?";
            }
        }
    }
}
