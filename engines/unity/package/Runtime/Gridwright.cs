// Gridwright's runtime for Unity and .NET. The rules are in the native library, gridwright_engine.
// This file is C# 7.2 and uses no reflection, so nothing needs protecting from IL2CPP's stripping.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;
using static System.FormattableString;

namespace Gridwright
{
    #region Hosts, packs and games

    /// <summary>
    /// Holds packs, games and searches, and frees them all when it is disposed. One is enough for an
    /// application. It and its objects may be used from any thread, but from one at a time.
    /// </summary>
    public sealed class Host : IDisposable
    {
        /// <summary>The oldest version of the C interface that this file works with.</summary>
        public const int RequiredInterface = 1;

        // The library never gives out 0, so it stands for a host that is closed.
        private uint handle;

        /// <summary>Opens a host.</summary>
        /// <exception cref="DllNotFoundException">The native library is missing.</exception>
        /// <exception cref="GridwrightException">It is too old, with the code <c>old-library</c>.</exception>
        public Host()
        {
            uint version = NativeMethods.Version();
            if (version < RequiredInterface)
            {
                throw new GridwrightException(
                    "old-library", Invariant($"the library has interface {version}, and not {RequiredInterface}"));
            }
            handle = NativeMethods.Open();
            if (IsDisposed)
            {
                throw new GridwrightException("internal", "the library cannot open another host");
            }
        }

        /// <summary>Closes a host that was never disposed, as when Unity's editor reloads its scripts.</summary>
        ~Host() => Close();

        /// <summary>The native library's version of the C interface.</summary>
        public int InterfaceVersion => Ask("version")["interface"].Int();

        /// <summary>The newest format of packs that the native library reads.</summary>
        public int PackFormat => Ask("version")["format"].Int();

        internal bool IsDisposed => handle == 0;

        /// <summary>
        /// Sets the steps that a search takes in one frame, each about a microsecond. It is 1,000 at first.
        /// With 0, every search ends at once. No result depends on it.
        /// </summary>
        public void SetBudget(int steps) => Ask(Invariant($"budget {steps}"));

        /// <summary>Reads the text of an exported pack.</summary>
        /// <exception cref="GridwrightException"><c>unreadable</c> or <c>newer-format</c>.</exception>
        public Pack Load(string text) => new Pack(this, Ask("load " + Require.NotNull(text, nameof(text))));

        /// <summary>Reads what a list of levels shows of a saved game, without restoring it.</summary>
        /// <exception cref="GridwrightException"><c>unreadable</c> or <c>newer-format</c>.</exception>
        public RecordSummary ReadRecord(string record) =>
            new RecordSummary(Ask("read-record " + Require.NotNull(record, nameof(record))));

        /// <summary>Sends a request of the C interface, and returns its JSON as it is, also for an error.</summary>
        public string Call(string request)
        {
            Require.NotNull(request, nameof(request));
            if (IsDisposed)
            {
                throw new ObjectDisposedException(nameof(Host));
            }
            int length = Encoding.UTF8.GetByteCount(request);
            // The spare byte keeps an empty request from being passed as a null pointer.
            var bytes = new byte[length + 1];
            Encoding.UTF8.GetBytes(request, 0, request.Length, bytes, 0);
            string reply = Marshal.PtrToStringAnsi(NativeMethods.Call(handle, bytes, (UIntPtr)length));
            GC.KeepAlive(this);
            return reply;
        }

        /// <summary>Frees the host with all its packs, games and searches.</summary>
        public void Dispose()
        {
            Close();
            GC.SuppressFinalize(this);
        }

        internal Reply Send(string request) => new Reply(Call(request));

        internal Json Ask(string request) => Send(request).Value();

        internal void Free(int held)
        {
            // This can fail only if the library has closed the host, which has freed everything.
            if (!IsDisposed)
            {
                Call(Invariant($"free {held}"));
            }
        }

        private void Close()
        {
            if (!IsDisposed)
            {
                NativeMethods.Close(handle);
                handle = 0;
            }
        }
    }

    /// <summary>An exported pack of levels. Its games go on after it is disposed.</summary>
    public sealed class Pack : IDisposable
    {
        private readonly Host host;
        private readonly int handle;
        private bool isDisposed;

        internal Pack(Host host, Json json)
        {
            this.host = host;
            handle = json["handle"].Int();
            Id = json["id"].Text();
            Title = json["title"].Text();
            int index = 0;
            Levels = json["levels"].List(level => new Level(index++, level));
        }

        /// <summary>Its name for programs.</summary>
        public string Id { get; }
        /// <summary>Its name for players, or null.</summary>
        public string Title { get; }
        /// <summary>Its levels, in order.</summary>
        public IReadOnlyList<Level> Levels { get; }

        /// <summary>Its handle, for <see cref="Host.Call"/>.</summary>
        public int Handle => isDisposed ? throw new ObjectDisposedException(nameof(Pack)) : handle;

        /// <summary>Starts a level, however long the deal takes.</summary>
        /// <param name="level">Its index in <see cref="Levels"/>.</param>
        /// <param name="seed">Decides the deal and the shuffles, alike on every platform.</param>
        /// <param name="disguises">Up to 16 seeds, each of which disguises a sudoku.</param>
        /// <exception cref="GridwrightException"><c>no-such-level</c> or <c>cannot-start</c>.</exception>
        public Game Start(int level, ulong seed, params ulong[] disguises) =>
            BeginStart(level, seed, disguises).Finish();

        /// <summary>Does <see cref="Start"/> across frames.</summary>
        public Search<Game> BeginStart(int level, ulong seed, params ulong[] disguises)
        {
            var request = new StringBuilder(Invariant($"start {Handle} {level} {seed}"));
            foreach (ulong disguise in Require.NotNull(disguises, nameof(disguises)))
            {
                request.Append(Invariant($" {disguise}"));
            }
            return BeginGame(request.ToString());
        }

        /// <summary>Carries on a saved game, however long that takes.</summary>
        /// <param name="record">What <see cref="Game.Record"/> gave.</param>
        /// <param name="level">The level's index. Without it, the id in the record decides.</param>
        /// <exception cref="GridwrightException">Such as <c>puzzle-changed</c> or <c>damaged-record</c>.</exception>
        public Game Restore(string record, int? level = null) => BeginRestore(record, level).Finish();

        /// <summary>Does <see cref="Restore"/> across frames.</summary>
        public Search<Game> BeginRestore(string record, int? level = null)
        {
            string index = level?.ToString(CultureInfo.InvariantCulture) ?? "-";
            return BeginGame(Invariant($"restore {Handle} {index} {Require.NotNull(record, nameof(record))}"));
        }

        /// <summary>Frees the pack.</summary>
        public void Dispose()
        {
            if (!isDisposed)
            {
                isDisposed = true;
                host.Free(handle);
            }
        }

        private Search<Game> BeginGame(string request) => new Search<Game>(host, request, reply =>
        {
            Json game = reply.Value();
            return new Game(host, Levels[game["level"].Int()], game);
        });
    }

    /// <summary>A level in play, of any kind.</summary>
    public sealed class Game : IDisposable
    {
        private readonly Host host;
        private readonly int handle;
        private bool isDisposed;
        // The library counts whole milliseconds, so the rest waits for the next tick.
        private double carriedTime;

        internal Game(Host host, Level level, Json json)
        {
            this.host = host;
            handle = json["handle"].Int();
            Level = level;
            Rules = Rules.Read(level.Kind, json["rules"]);
        }

        /// <summary>The level that is played.</summary>
        public Level Level { get; }
        /// <summary>Its settings, in the subclass for its kind, or null for a kind from a later version.</summary>
        public Rules Rules { get; }

        /// <summary>Its handle, for <see cref="Host.Call"/>.</summary>
        public int Handle => isDisposed ? throw new ObjectDisposedException(nameof(Game)) : handle;

        /// <summary>Whether it is won, lost or goes on.</summary>
        public Status Status => Ask("status").Named(Names.Statuses);

        /// <summary>All that there is to draw. Take one after each action, and not in every frame.</summary>
        public Snapshot Snapshot() => new Snapshot(Ask("snapshot"));

        /// <summary>Does an action, however long a hint or a shuffle takes.</summary>
        public Result<Effect> Apply(GameAction action) => BeginApply(action).Finish();

        /// <summary>
        /// Does <see cref="Apply"/> across frames. A hint or a shuffle is spent when its search ends, and any
        /// other action is done at once. A move in the meantime ends the search with the error <c>outdated</c>.
        /// </summary>
        public Search<Result<Effect>> BeginApply(GameAction action)
        {
            string request = Invariant($"apply {Handle} {Require.NotNull(action, nameof(action)).Text}");
            return new Search<Result<Effect>>(host, request, reply => reply.Result(json => new Effect(json)));
        }

        /// <summary>Chooses a move in free gomoku, however long that takes. It does not make the move.</summary>
        /// <param name="strength">How well the opponent plays.</param>
        /// <param name="seed">Decides between moves that are as good.</param>
        /// <param name="steps">How long it thinks in all, instead of the usual 200,000 steps.</param>
        public Result<GameAction> Opponent(Strength strength, ulong seed, int? steps = null) =>
            BeginOpponent(strength, seed, steps).Finish();

        /// <summary>Does <see cref="Opponent"/> across frames.</summary>
        public Search<Result<GameAction>> BeginOpponent(Strength strength, ulong seed, int? steps = null)
        {
            string request = Invariant($"opponent {Handle} {Names.Of(strength)} {seed} {steps}");
            return new Search<Result<GameAction>>(host, request, reply => reply.Result(GameAction.Read));
        }

        /// <summary>Lets time pass. Call it in every frame; fractions are carried to the next call.</summary>
        /// <param name="milliseconds">In Unity, <c>Time.deltaTime * 1000</c>.</param>
        public Allowance Tick(double milliseconds)
        {
            if (double.IsNaN(milliseconds) || milliseconds < 0 || milliseconds >= long.MaxValue)
            {
                throw new ArgumentOutOfRangeException(nameof(milliseconds), "It must be from 0 and below 2^63.");
            }
            double due = carriedTime + milliseconds;
            long whole = (long)due;
            carriedTime = due - whole;
            return new Allowance(host.Ask(Invariant($"tick {Handle} {whole}")));
        }

        /// <summary>Gives the player more time, also after it has run out.</summary>
        public Allowance AddTime(int milliseconds) => Add("time", milliseconds);

        /// <summary>Gives the player more hints, where they are limited.</summary>
        public Allowance AddHints(int count) => Add("hints", count);

        /// <summary>Gives the player more shuffles, where they are limited.</summary>
        public Allowance AddShuffles(int count) => Add("shuffles", count);

        /// <summary>Link: an action for every pair that can be linked now.</summary>
        public IReadOnlyList<GameAction> Moves() =>
            Ask("moves").List(pair => GameAction.Link(pair[0].Cell(), pair[1].Cell()));

        /// <summary>Word path: whether a drag over <paramref name="trace"/> may go on to a cell.</summary>
        public bool CanExtend(IEnumerable<Cell> trace, Cell next)
        {
            string cells = Cell.AsWords(Require.NotNull(trace, nameof(trace)));
            return host.Ask(Invariant($"can-extend {Handle}{cells} {next.Row} {next.Col}")).Bool();
        }

        /// <summary>Sudoku: what stands between the board and a win.</summary>
        public Judgement Judge() => new Judgement(Ask("judge"));

        /// <summary>The text to save, for <see cref="Pack.Restore"/>.</summary>
        public string Record() => Ask("record").Text();

        /// <summary>The record with the refused moves and the hints, for a bug report.</summary>
        public string FullRecord() => Ask("full-record").Text();

        /// <summary>Another game in the same state, to be disposed on its own.</summary>
        public Game Copy() => new Game(host, Level, Ask("copy")) { carriedTime = carriedTime };

        /// <summary>Frees the game.</summary>
        public void Dispose()
        {
            if (!isDisposed)
            {
                isDisposed = true;
                host.Free(handle);
            }
        }

        private Json Ask(string question) => host.Ask(Invariant($"{question} {Handle}"));

        private Allowance Add(string supply, int amount) =>
            new Allowance(host.Ask(Invariant($"add {Handle} {supply} {amount}")));
    }

    /// <summary>
    /// A request that goes on across frames. Call <see cref="Poll"/> once a frame, or <c>yield return</c> it
    /// from a coroutine, and then read <see cref="Result"/>. It takes its first steps when it is begun, and
    /// may be done at once.
    /// </summary>
    /// <typeparam name="T">What it ends with.</typeparam>
    public sealed class Search<T> : IEnumerator, IDisposable
    {
        private readonly Host host;
        private readonly Func<Reply, T> read;
        private int? pending;
        private T result;
        // Kept for Result to throw, since a coroutine cannot catch around a yield.
        private GridwrightException error;
        private bool isResultTaken;
        private bool wasYielded;

        internal Search(Host host, string request, Func<Reply, T> read)
        {
            this.host = host;
            this.read = read;
            Advance(request);
        }

        /// <summary>Whether it has ended: with a result, with an error, or by being given up.</summary>
        public bool IsDone => pending == null;

        /// <summary>Whether it was disposed before its result was read.</summary>
        public bool IsGivenUp { get; private set; }

        /// <summary>What it ended with. A game is the caller's to dispose once it is read from here.</summary>
        /// <exception cref="GridwrightException">It ended with an error, such as <c>outdated</c>.</exception>
        /// <exception cref="InvalidOperationException">It is not done.</exception>
        /// <exception cref="ObjectDisposedException">It was given up.</exception>
        public T Result
        {
            get
            {
                RequireResult();
                isResultTaken = true;
                return result;
            }
        }

        object IEnumerator.Current => null;

        /// <summary>Takes one frame's steps, and returns <see cref="IsDone"/>.</summary>
        public bool Poll()
        {
            if (!IsDone)
            {
                Advance(Invariant($"resume {pending}"));
            }
            return IsDone;
        }

        /// <summary>Takes all the remaining steps now, and returns <see cref="Result"/>.</summary>
        public T Finish()
        {
            while (!IsDone)
            {
                Poll();
            }
            return Result;
        }

        /// <summary>
        /// Gives it up. A search that is not done has spent nothing, and a game that was never read is freed.
        /// </summary>
        public void Dispose()
        {
            if (isResultTaken)
            {
                return;
            }
            IsGivenUp = true;
            if (pending != null)
            {
                host.Free(pending.Value);
                pending = null;
            }
            (result as IDisposable)?.Dispose();
        }

        bool IEnumerator.MoveNext()
        {
            // A coroutine first asks in the frame in which the search began, which has had its steps.
            if (wasYielded)
            {
                Poll();
            }
            wasYielded = true;
            return !IsDone;
        }

        void IEnumerator.Reset() => throw new NotSupportedException("A search cannot be rewound.");

        private void Advance(string request)
        {
            try
            {
                Reply reply = host.Send(request);
                pending = reply.Pending;
                if (IsDone)
                {
                    result = read(reply);
                }
            }
            catch (GridwrightException failure)
            {
                pending = null;
                error = failure;
            }
        }

        private void RequireResult()
        {
            if (IsGivenUp)
            {
                throw new ObjectDisposedException("Search");
            }
            if (!IsDone)
            {
                throw new InvalidOperationException("The search is not done. Poll it, yield it or call Finish.");
            }
            if (error != null)
            {
                throw error;
            }
        }
    }

    #endregion

    #region Refusals and errors

    /// <summary>A value, or the rules' refusal, which is ordinary play.</summary>
    /// <typeparam name="T">What there is unless the rules refuse.</typeparam>
    public sealed class Result<T>
    {
        private readonly T value;

        internal Result(T value, Refusal refusal)
        {
            this.value = value;
            Refusal = refusal;
        }

        /// <summary>Why the rules refused, or null.</summary>
        public Refusal Refusal { get; }

        /// <summary>Whether they did.</summary>
        public bool IsRefused => Refusal != null;

        /// <summary>The value.</summary>
        /// <exception cref="InvalidOperationException">The rules refused.</exception>
        public T Value => IsRefused ? throw new InvalidOperationException("Refused: " + Refusal.Message) : value;
    }

    /// <summary>Why the rules do not allow an action.</summary>
    public sealed class Refusal
    {
        internal Refusal(Json json)
        {
            Code = json["code"].Text();
            Message = json["message"].Text();
        }

        /// <summary>Such as <c>no-path</c>. It never changes, so word the refusal for players by it.</summary>
        public string Code { get; }
        /// <summary>The reason in English.</summary>
        public string Message { get; }
    }

    /// <summary>An error of the runtime, such as a damaged pack.</summary>
    public sealed class GridwrightException : Exception
    {
        internal GridwrightException(string code, string message) : base(message)
        {
            Code = code;
        }

        internal GridwrightException(Json json) : this(json["code"].Text(), json["message"].Text())
        {
            Line = json["line"].OptionalInt();
            Column = json["column"].OptionalInt();
            Faults = json["faults"].Texts();
            MoveIndex = json["index"].OptionalInt();
        }

        /// <summary>Such as <c>unreadable</c> or <c>puzzle-changed</c>.</summary>
        public string Code { get; }
        /// <summary>The line, from 1, at which a pack or a record cannot be read.</summary>
        public int? Line { get; }
        /// <summary>The column in that line, from 1.</summary>
        public int? Column { get; }
        /// <summary>For <c>cannot-start</c>, the codes of what is wrong with the level.</summary>
        public IReadOnlyList<string> Faults { get; } = Array.Empty<string>();
        /// <summary>For <c>damaged-record</c>, the index of the move that the rules refuse.</summary>
        public int? MoveIndex { get; }
    }

    #endregion

    #region Levels and their rules

    /// <summary>A kind of puzzle.</summary>
    public enum Kind
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Pairs of tiles are linked and removed.</summary>
        Link,
        /// <summary>Sudoku and its variants.</summary>
        Sudoku,
        /// <summary>Words are traced through letters.</summary>
        WordPath,
        /// <summary>Gomoku, renju and go.</summary>
        Stones,
    }

    /// <summary>How hard a level is.</summary>
    public enum Grade
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>A score up to 1.5.</summary>
        Easy,
        /// <summary>Up to 2.8.</summary>
        Medium,
        /// <summary>Up to 4.4.</summary>
        Hard,
        /// <summary>Below 7.</summary>
        Expert,
        /// <summary>7 and above.</summary>
        Extreme,
    }

    /// <summary>What is known of a level without starting it.</summary>
    public sealed class Level
    {
        internal Level(int index, Json json)
        {
            Index = index;
            Id = json["id"].Text();
            Title = json["title"].Text();
            Kind = json["kind"].Named(Names.Kinds);
            Rows = json["rows"].Int();
            Cols = json["cols"].Int();
            Tags = json["tags"].Texts();
            TimeLimit = json["time_limit"].OptionalLong();
            Hints = json["hints"].OptionalInt();
            Grade = json["grade"].OptionalNamed(Names.Grades);
            Score = json["score"].OptionalDouble();
            Seconds = json["seconds"].OptionalInt();
            Props = json["props"].Map(prop => new Prop(prop));
            Marks = json["marks"].Map(cells => cells.Cells());
        }

        /// <summary>Its place in the pack, from 0.</summary>
        public int Index { get; }
        /// <summary>Its name for programs and records.</summary>
        public string Id { get; }
        /// <summary>Its name for players, or null.</summary>
        public string Title { get; }
        /// <summary>Its kind of puzzle.</summary>
        public Kind Kind { get; }
        /// <summary>The board's height.</summary>
        public int Rows { get; }
        /// <summary>The board's width.</summary>
        public int Cols { get; }
        /// <summary>The designer's tags.</summary>
        public IReadOnlyList<string> Tags { get; }
        /// <summary>The player's milliseconds, if they are limited.</summary>
        public long? TimeLimit { get; }
        /// <summary>The player's hints, if they are limited.</summary>
        public int? Hints { get; }
        /// <summary>How hard it is, if it is graded.</summary>
        public Grade? Grade { get; }
        /// <summary>The score behind its grade, from 1.</summary>
        public double? Score { get; }
        /// <summary>The seconds that an ordinary player is estimated to need.</summary>
        public int? Seconds { get; }
        /// <summary>The game's own data, by name.</summary>
        public IReadOnlyDictionary<string, Prop> Props { get; }
        /// <summary>The cells on which each of the game's own marks begins.</summary>
        public IReadOnlyDictionary<string, IReadOnlyList<Cell>> Marks { get; }
    }

    /// <summary>A value among a level's own data. Each property is null unless the value is of its type.</summary>
    public sealed class Prop
    {
        internal Prop(Json json)
        {
            IsNone = json.IsAbsent;
            AsBool = json.Value as bool?;
            AsLong = json.Value as long?;
            AsDouble = json.OptionalDouble();
            AsString = json.Text();
            AsList = json.IsList ? json.List(item => new Prop(item)) : null;
            AsMap = json.IsMap ? json.Map(item => new Prop(item)) : null;
        }

        /// <summary>Whether it is the pack's <c>None</c>.</summary>
        public bool IsNone { get; }
        /// <summary>True or false.</summary>
        public bool? AsBool { get; }
        /// <summary>A whole number.</summary>
        public long? AsLong { get; }
        /// <summary>Any number, whole or not.</summary>
        public double? AsDouble { get; }
        /// <summary>A text.</summary>
        public string AsString { get; }
        /// <summary>A list.</summary>
        public IReadOnlyList<Prop> AsList { get; }
        /// <summary>A map.</summary>
        public IReadOnlyDictionary<string, Prop> AsMap { get; }
    }

    /// <summary>What a saved game says of itself.</summary>
    public sealed class RecordSummary
    {
        internal RecordSummary(Json json)
        {
            LevelId = json["level_id"].Text();
            Seed = ulong.Parse(json["seed"].Text(), CultureInfo.InvariantCulture);
            IsWon = json["is_won"].Bool();
            Elapsed = json["elapsed"].Long();
        }

        /// <summary>The id of its level.</summary>
        public string LevelId { get; }
        /// <summary>The seed that it was started with.</summary>
        public ulong Seed { get; }
        /// <summary>Whether it was won.</summary>
        public bool IsWon { get; }
        /// <summary>The milliseconds that had been played.</summary>
        public long Elapsed { get; }
    }

    /// <summary>A level's settings. Each kind has a subclass.</summary>
    public abstract class Rules
    {
        internal Rules()
        {
        }

        internal static Rules Read(Kind kind, Json json)
        {
            switch (kind)
            {
                case Kind.Link: return new LinkRules(json);
                case Kind.Sudoku: return new SudokuRules(json);
                case Kind.WordPath: return new WordPathRules(json);
                case Kind.Stones: return new StonesRules(json);
                default: return null;
            }
        }
    }

    /// <summary>Where tiles slide after a link.</summary>
    public enum Gravity
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Nowhere.</summary>
        Off,
        /// <summary>To the bottom.</summary>
        Down,
        /// <summary>To the top.</summary>
        Up,
        /// <summary>To the left.</summary>
        Left,
        /// <summary>To the right.</summary>
        Right,
        /// <summary>From the middle to the left and the right.</summary>
        ApartHorizontal,
        /// <summary>From the middle to the top and the bottom.</summary>
        ApartVertical,
        /// <summary>From the left and the right to the middle.</summary>
        TogetherHorizontal,
        /// <summary>From the top and the bottom to the middle.</summary>
        TogetherVertical,
    }

    /// <summary>Which tiles slide after a link, and how far.</summary>
    public enum Settle
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>All of them, as far as they can.</summary>
        Board,
        /// <summary>Only those in the lanes in which the move removed something.</summary>
        Line,
        /// <summary>Those behind a removed tile, by one cell.</summary>
        Step,
    }

    /// <summary>The settings of a link level.</summary>
    public sealed class LinkRules : Rules
    {
        internal LinkRules(Json json)
        {
            Border = json["border"].Bool();
            Gravity = json["gravity"].Named(Names.Gravities);
            Gravities = json["gravities"].List(gravity => gravity.Named(Names.Gravities));
            Settle = json["settle"].Named(Names.Settles);
        }

        /// <summary>Whether a path may run round the outside of the board.</summary>
        public bool Border { get; }
        /// <summary>Where tiles slide.</summary>
        public Gravity Gravity { get; }
        /// <summary>The gravities that take turns, if it changes from move to move.</summary>
        public IReadOnlyList<Gravity> Gravities { get; }
        /// <summary>Which tiles slide, and how far.</summary>
        public Settle Settle { get; }
    }

    /// <summary>The settings of a sudoku.</summary>
    public sealed class SudokuRules : Rules
    {
        internal SudokuRules(Json json)
        {
            Diagonals = json["diagonals"].Bool();
            AntiKnight = json["anti_knight"].Bool();
        }

        /// <summary>Whether both long diagonals hold each digit once.</summary>
        public bool Diagonals { get; }
        /// <summary>Whether cells a knight's move apart must differ.</summary>
        public bool AntiKnight { get; }
    }

    /// <summary>How a word goes from one letter to the next.</summary>
    public enum Steps
    {
        /// <summary>A way from a later version.</summary>
        Unknown,
        /// <summary>Up, down, left or right.</summary>
        Orthogonal,
        /// <summary>Also across corners.</summary>
        Diagonal,
    }

    /// <summary>The settings of a word board.</summary>
    public sealed class WordPathRules : Rules
    {
        internal WordPathRules(Json json)
        {
            Steps = json["steps"].Named(Names.WordSteps);
            Filler = json["filler"].Bool();
            Straight = json["straight"].Bool();
            Shared = json["shared"].Bool();
        }

        /// <summary>How a word goes from one letter to the next.</summary>
        public Steps Steps { get; }
        /// <summary>Whether letters may belong to no answer.</summary>
        public bool Filler { get; }
        /// <summary>Whether words run in straight lines.</summary>
        public bool Straight { get; }
        /// <summary>Whether words may share cells.</summary>
        public bool Shared { get; }
    }

    /// <summary>A game that is played with stones.</summary>
    public enum RuleSet
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Five or more in a row win.</summary>
        Gomoku,
        /// <summary>Exactly five win.</summary>
        ExactFive,
        /// <summary>Gomoku with points that Black may not play on.</summary>
        Renju,
        /// <summary>Stones are captured.</summary>
        Go,
    }

    /// <summary>The settings of a level with stones.</summary>
    public sealed class StonesRules : Rules
    {
        internal StonesRules(Json json)
        {
            RuleSet = json["rules"].Named(Names.RuleSets);
            ToMove = json["to_move"].Named(Names.Sides);
            WinIn = json["win_in"].OptionalInt();
        }

        /// <summary>The game that is played.</summary>
        public RuleSet RuleSet { get; }
        /// <summary>Who moves first.</summary>
        public Side ToMove { get; }
        /// <summary>The moves that a puzzle allows, or null in free play.</summary>
        public int? WinIn { get; }
    }

    #endregion

    #region Actions

    /// <summary>A place on the board. A link's path can also run one cell outside it.</summary>
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>Names a cell.</summary>
        public Cell(int row, int col)
        {
            Row = row;
            Col = col;
        }

        /// <summary>From 0 at the top.</summary>
        public int Row { get; }
        /// <summary>From 0 at the left.</summary>
        public int Col { get; }

        /// <summary>Whether both are the same place.</summary>
        public static bool operator ==(Cell left, Cell right) => left.Equals(right);

        /// <summary>Whether they are different places.</summary>
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Cell other) => Row == other.Row && Col == other.Col;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Cell other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (Row << 16) ^ Col;

        /// <summary>As a pack writes it: <c>(row, column)</c>.</summary>
        public override string ToString() => Invariant($"({Row}, {Col})");

        // For a request, with a space before each number.
        internal static string AsWords(IEnumerable<Cell> cells)
        {
            var words = new StringBuilder();
            foreach (Cell cell in cells)
            {
                words.Append(Invariant($" {cell.Row} {cell.Col}"));
            }
            return words.ToString();
        }
    }

    /// <summary>How well the gomoku opponent plays.</summary>
    public enum Strength
    {
        /// <summary>The easiest to beat.</summary>
        Weak,
        /// <summary>Between the others.</summary>
        Medium,
        /// <summary>The hardest to beat.</summary>
        Strong,
    }

    /// <summary>What an action does.</summary>
    public enum ActionType
    {
        /// <summary>One from a later version. It can be applied all the same.</summary>
        Unknown,
        /// <summary>See <see cref="GameAction.Link"/>.</summary>
        Link,
        /// <summary>See <see cref="GameAction.Shuffle"/>.</summary>
        Shuffle,
        /// <summary>See <see cref="GameAction.Digit"/>.</summary>
        Digit,
        /// <summary>See <see cref="GameAction.Note"/>.</summary>
        Note,
        /// <summary>See <see cref="GameAction.Erase"/>.</summary>
        Erase,
        /// <summary>See <see cref="GameAction.FillNotes"/>.</summary>
        FillNotes,
        /// <summary>See <see cref="GameAction.Teach"/>.</summary>
        Teach,
        /// <summary>See <see cref="GameAction.Trace"/>.</summary>
        Trace,
        /// <summary>See <see cref="GameAction.Stone"/>.</summary>
        Stone,
        /// <summary>See <see cref="GameAction.Pass"/>.</summary>
        Pass,
        /// <summary>See <see cref="GameAction.Hint"/>.</summary>
        Hint,
        /// <summary>See <see cref="GameAction.Undo"/>.</summary>
        Undo,
        /// <summary>See <see cref="GameAction.Restart"/>.</summary>
        Restart,
    }

    /// <summary>Something that a player does, for <see cref="Game.Apply"/>.</summary>
    public sealed class GameAction
    {
        private GameAction(ActionType type, IReadOnlyList<Cell> cells, string text)
        {
            Type = type;
            Cells = cells;
            Text = text;
        }

        /// <summary>Link: deals the remaining tiles anew.</summary>
        public static GameAction Shuffle { get; } = Of(ActionType.Shuffle, "shuffle");
        /// <summary>Sudoku: notes the candidates of every blank.</summary>
        public static GameAction FillNotes { get; } = Of(ActionType.FillNotes, "fill-notes");
        /// <summary>Sudoku: gives the next stage of a lesson.</summary>
        public static GameAction Teach { get; } = Of(ActionType.Teach, "teach");
        /// <summary>Stones: gives the turn away.</summary>
        public static GameAction Pass { get; } = Of(ActionType.Pass, "pass");
        /// <summary>Spends a hint.</summary>
        public static GameAction Hint { get; } = Of(ActionType.Hint, "hint");
        /// <summary>Takes back the last move.</summary>
        public static GameAction Undo { get; } = Of(ActionType.Undo, "undo");
        /// <summary>Returns to the opening position.</summary>
        public static GameAction Restart { get; } = Of(ActionType.Restart, "restart");

        /// <summary>What it does.</summary>
        public ActionType Type { get; }
        /// <summary>The cells that it names.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>As the C interface spells it, such as <c>link 0 0 0 2</c>.</summary>
        public string Text { get; }

        /// <summary>Link: removes a pair of tiles.</summary>
        public static GameAction Link(Cell first, Cell second) => Of(ActionType.Link, "link", first, second);

        /// <summary>Sudoku: writes a digit, from 1.</summary>
        public static GameAction Digit(Cell cell, int digit) => Of(ActionType.Digit, "digit", cell).With(digit);

        /// <summary>Sudoku: adds or removes a note.</summary>
        public static GameAction Note(Cell cell, int digit) => Of(ActionType.Note, "note", cell).With(digit);

        /// <summary>Sudoku: empties a cell.</summary>
        public static GameAction Erase(Cell cell) => Of(ActionType.Erase, "erase", cell);

        /// <summary>Word path: submits the cells of a word, from its first letter.</summary>
        public static GameAction Trace(IEnumerable<Cell> cells) =>
            Of(ActionType.Trace, "trace", new List<Cell>(Require.NotNull(cells, nameof(cells))).ToArray());

        /// <summary>Stones: places one for the side to move.</summary>
        public static GameAction Stone(Cell cell) => Of(ActionType.Stone, "stone", cell);

        /// <summary>Gives <see cref="Text"/>.</summary>
        public override string ToString() => Text;

        internal static GameAction Read(Json json) =>
            new GameAction(json["type"].Named(Names.ChosenActions), json["cells"].Cells(), json["text"].Text());

        private static GameAction Of(ActionType type, string name, params Cell[] cells) =>
            new GameAction(type, cells, name + Cell.AsWords(cells));

        private GameAction With(int digit) => new GameAction(Type, Cells, Invariant($"{Text} {digit}"));
    }

    #endregion

    #region Events

    /// <summary>What an action did.</summary>
    public sealed class Effect
    {
        internal Effect(Json json)
        {
            List<GameEvent> events = json["events"].List(GameEvent.Read);
            events.RemoveAll(read => read == null);
            Events = events;
            Status = json["status"].Named(Names.Statuses);
        }

        /// <summary>What to animate, in order. Events of later versions are left out.</summary>
        public IReadOnlyList<GameEvent> Events { get; }
        /// <summary>The status after them.</summary>
        public Status Status { get; }
    }

    /// <summary>One change that an action made. Tell the subclasses apart with <c>is</c>.</summary>
    public abstract class GameEvent
    {
        internal GameEvent()
        {
        }

        internal static GameEvent Read(Json json)
        {
            switch (json["type"].Text())
            {
                case "linked": return new LinkedEvent(json);
                case "removed": return new RemovedEvent(json);
                case "placed": return new PlacedEvent(json);
                case "moved": return new MovedEvent(json);
                case "ice": return new IceEvent(json);
                case "noted": return new NotedEvent(json);
                case "found": return new FoundEvent(json);
                case "unfound": return new UnfoundEvent(json);
                case "bonus": return new BonusEvent(json);
                case "suggested": return new SuggestedEvent(json);
                case "revealed": return new RevealedEvent(json);
                case "taught": return new TaughtEvent(json);
                default: return null;
            }
        }
    }

    /// <summary>Two tiles were linked.</summary>
    public sealed class LinkedEvent : GameEvent
    {
        internal LinkedEvent(Json json)
        {
            Path = json["path"].Cells();
        }

        /// <summary>The line to draw, from one tile to the other.</summary>
        public IReadOnlyList<Cell> Path { get; }
    }

    /// <summary>A piece left the board.</summary>
    public sealed class RemovedEvent : GameEvent
    {
        internal RemovedEvent(Json json)
        {
            Cell = json["cell"].Cell();
            Piece = new Piece(json["piece"]);
            Marks = json["marks"].Texts();
        }

        /// <summary>Where it stood.</summary>
        public Cell Cell { get; }
        /// <summary>What it was.</summary>
        public Piece Piece { get; }
        /// <summary>The marks that went with a link tile.</summary>
        public IReadOnlyList<string> Marks { get; }
    }

    /// <summary>A piece came onto the board.</summary>
    public sealed class PlacedEvent : GameEvent
    {
        internal PlacedEvent(Json json)
        {
            Cell = json["cell"].Cell();
            Piece = new Piece(json["piece"]);
            Marks = json["marks"].Texts();
        }

        /// <summary>Where it stands.</summary>
        public Cell Cell { get; }
        /// <summary>What it is.</summary>
        public Piece Piece { get; }
        /// <summary>The marks that came back with a link tile.</summary>
        public IReadOnlyList<string> Marks { get; }
    }

    /// <summary>Pieces moved, all at once.</summary>
    public sealed class MovedEvent : GameEvent
    {
        internal MovedEvent(Json json)
        {
            Slides = json["slides"].List(slide => new Slide(slide));
        }

        /// <summary>The way of each.</summary>
        public IReadOnlyList<Slide> Slides { get; }
    }

    /// <summary>The way of one piece.</summary>
    public sealed class Slide
    {
        internal Slide(Json json)
        {
            From = json["from"].Cell();
            To = json["to"].Cell();
        }

        /// <summary>Where it stood.</summary>
        public Cell From { get; }
        /// <summary>Where it stands.</summary>
        public Cell To { get; }
    }

    /// <summary>A cell's ice changed.</summary>
    public sealed class IceEvent : GameEvent
    {
        internal IceEvent(Json json)
        {
            Cell = json["cell"].Cell();
            Hits = json["hits"].Int();
        }

        /// <summary>Where.</summary>
        public Cell Cell { get; }
        /// <summary>The hits that it still takes.</summary>
        public int Hits { get; }
    }

    /// <summary>A cell's notes changed.</summary>
    public sealed class NotedEvent : GameEvent
    {
        internal NotedEvent(Json json)
        {
            Cell = json["cell"].Cell();
            Notes = json["notes"].Ints();
        }

        /// <summary>Where.</summary>
        public Cell Cell { get; }
        /// <summary>All the digits that are noted in it now.</summary>
        public IReadOnlyList<int> Notes { get; }
    }

    /// <summary>An answer was found.</summary>
    public sealed class FoundEvent : GameEvent
    {
        internal FoundEvent(Json json)
        {
            Word = json["word"].Int();
        }

        /// <summary>Its index in <see cref="Snapshot.Words"/>.</summary>
        public int Word { get; }
    }

    /// <summary>The finding of an answer was taken back.</summary>
    public sealed class UnfoundEvent : GameEvent
    {
        internal UnfoundEvent(Json json)
        {
            Word = json["word"].Int();
        }

        /// <summary>Its index in <see cref="Snapshot.Words"/>.</summary>
        public int Word { get; }
    }

    /// <summary>A bonus word was found.</summary>
    public sealed class BonusEvent : GameEvent
    {
        internal BonusEvent(Json json)
        {
            Text = json["text"].Text();
            EarnsHint = json["earns_hint"].Bool();
        }

        /// <summary>The word.</summary>
        public string Text { get; }
        /// <summary>Whether it has added a hint.</summary>
        public bool EarnsHint { get; }
    }

    /// <summary>A hint suggests a move, which is not yet made.</summary>
    public sealed class SuggestedEvent : GameEvent
    {
        internal SuggestedEvent(Json json)
        {
            Action = GameAction.Read(json["action"]);
            IsProven = json["is_proven"].Bool();
        }

        /// <summary>The move.</summary>
        public GameAction Action { get; }
        /// <summary>Whether the level is known to be winnable after it. If not, it is only legal.</summary>
        public bool IsProven { get; }
    }

    /// <summary>A hint told something of an answer.</summary>
    public sealed class RevealedEvent : GameEvent
    {
        internal RevealedEvent(Json json)
        {
            Hint = new WordHint(json["hint"]);
        }

        /// <summary>What it told.</summary>
        public WordHint Hint { get; }
    }

    /// <summary>A lesson reached its next stage.</summary>
    public sealed class TaughtEvent : GameEvent
    {
        internal TaughtEvent(Json json)
        {
            Lesson = new Lesson(json["lesson"]);
        }

        /// <summary>The lesson.</summary>
        public Lesson Lesson { get; }
    }

    #endregion

    #region Snapshots

    /// <summary>How a game stands.</summary>
    public enum Status
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>It goes on.</summary>
        Playing,
        /// <summary>It is won. In free play that is by either side, so see <see cref="Snapshot.Outcome"/>.</summary>
        Won,
        /// <summary>It is lost, until an undo or a top-up brings it back.</summary>
        Lost,
        /// <summary>Link: no pair can be linked, and a shuffle is left.</summary>
        Stuck,
    }

    /// <summary>All that there is to draw. What belongs to another kind is empty or null.</summary>
    public sealed class Snapshot
    {
        internal Snapshot(Json json)
        {
            Status = json["status"].Named(Names.Statuses);
            CanUndo = json["can_undo"].Bool();
            Allowance = new Allowance(json["allowance"]);
            Counts = new Counts(json["counts"]);
            Rows = json["rows"].Int();
            Cols = json["cols"].Int();
            Cells = json["cells"].List(cell => new CellState(cell));
            Clues = json["clues"].List(clue => new Clue(clue));
            Lesson = json["lesson"].Optional(lesson => new Lesson(lesson));
            Words = json["words"].List(word => new Word(word));
            Found = json["found"].Ints();
            Theme = json["theme"].Text();
            BonusFound = json["bonus_found"].Texts();
            BonusCount = json["bonus_count"].Int();
            Hints = json["hints"].List(hint => new WordHint(hint));
            ToMove = json["to_move"].OptionalNamed(Names.Sides);
            LastMove = json["last_move"].OptionalCell();
            CapturesByBlack = json["captures"][0].Int();
            CapturesByWhite = json["captures"][1].Int();
            CanPass = json["can_pass"].Bool();
            MovesLeft = json["moves_left"].OptionalInt();
            Outcome = json["outcome"].Optional(outcome => new Outcome(outcome));
        }

        /// <summary>Whether the game is won, lost or goes on.</summary>
        public Status Status { get; }
        /// <summary>Whether there is a move to take back.</summary>
        public bool CanUndo { get; }
        /// <summary>The time, hints and shuffles.</summary>
        public Allowance Allowance { get; }
        /// <summary>What the player has done.</summary>
        public Counts Counts { get; }
        /// <summary>The board's height.</summary>
        public int Rows { get; }
        /// <summary>The board's width.</summary>
        public int Cols { get; }
        /// <summary>Every cell, row by row.</summary>
        public IReadOnlyList<CellState> Cells { get; }
        /// <summary>Sudoku: the cages, thermometers and other clues.</summary>
        public IReadOnlyList<Clue> Clues { get; }
        /// <summary>Sudoku: the last lesson, while it fits the board.</summary>
        public Lesson Lesson { get; }
        /// <summary>Word path: every answer, found or not.</summary>
        public IReadOnlyList<Word> Words { get; }
        /// <summary>Word path: the indices in <see cref="Words"/> that are found, in the order of finding.</summary>
        public IReadOnlyList<int> Found { get; }
        /// <summary>Word path: what the answers have in common.</summary>
        public string Theme { get; }
        /// <summary>Word path: the bonus words that are found.</summary>
        public IReadOnlyList<string> BonusFound { get; }
        /// <summary>Word path: how many bonus words there are in all.</summary>
        public int BonusCount { get; }
        /// <summary>Word path: what hints have told of the answers that are not found.</summary>
        public IReadOnlyList<WordHint> Hints { get; }
        /// <summary>Stones: whose turn it is.</summary>
        public Side? ToMove { get; }
        /// <summary>Stones: the last one placed, unless a pass came after it.</summary>
        public Cell? LastMove { get; }
        /// <summary>Go: the stones that Black has taken.</summary>
        public int CapturesByBlack { get; }
        /// <summary>Go: the stones that White has taken.</summary>
        public int CapturesByWhite { get; }
        /// <summary>Stones: whether a pass is allowed now.</summary>
        public bool CanPass { get; }
        /// <summary>Gomoku puzzle: the moves that the player has left.</summary>
        public int? MovesLeft { get; }
        /// <summary>Stones: how the game ended.</summary>
        public Outcome Outcome { get; }

        /// <summary>The state of one cell.</summary>
        /// <exception cref="ArgumentOutOfRangeException">It is off the board.</exception>
        public CellState At(Cell cell)
        {
            if (cell.Row < 0 || cell.Row >= Rows || cell.Col < 0 || cell.Col >= Cols)
            {
                throw new ArgumentOutOfRangeException(nameof(cell), cell, "It is off the board.");
            }
            return Cells[(cell.Row * Cols) + cell.Col];
        }
    }

    /// <summary>The time, hints and shuffles. What is not limited is null.</summary>
    public sealed class Allowance
    {
        internal Allowance(Json json)
        {
            Elapsed = json["elapsed"].Long();
            TimeLeft = json["time_left"].OptionalLong();
            HintsLeft = json["hints_left"].OptionalInt();
            ShufflesLeft = json["shuffles_left"].OptionalInt();
        }

        /// <summary>The milliseconds played.</summary>
        public long Elapsed { get; }
        /// <summary>The milliseconds left.</summary>
        public long? TimeLeft { get; }
        /// <summary>The hints left.</summary>
        public int? HintsLeft { get; }
        /// <summary>The shuffles left.</summary>
        public int? ShufflesLeft { get; }
    }

    /// <summary>What the player has done since the game was started, restored or restarted.</summary>
    public sealed class Counts
    {
        internal Counts(Json json)
        {
            Moves = json["moves"].Int();
            Refused = json["refused"].Int();
            Hints = json["hints"].Int();
        }

        /// <summary>The moves made.</summary>
        public int Moves { get; }
        /// <summary>The moves that the rules refused.</summary>
        public int Refused { get; }
        /// <summary>The hints spent.</summary>
        public int Hints { get; }
    }

    /// <summary>Where gravity pulls on one cell.</summary>
    public enum Direction
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>To row 0.</summary>
        Up,
        /// <summary>To the last row.</summary>
        Down,
        /// <summary>To column 0.</summary>
        Left,
        /// <summary>To the last column.</summary>
        Right,
    }

    /// <summary>What one cell shows.</summary>
    public sealed class CellState
    {
        internal CellState(Json json)
        {
            Piece = json["piece"].Optional(piece => new Piece(piece));
            Marks = json["marks"].Texts();
            Ice = json["ice"].Int();
            Gravity = json["gravity"].OptionalNamed(Names.Directions);
            IsGiven = json["is_given"].Bool();
            HasConflict = json["has_conflict"].Bool();
            Notes = json["notes"].Ints();
            Region = json["region"].OptionalInt();
            IsForbidden = json["is_forbidden"].Bool();
        }

        /// <summary>What stands on it, or null.</summary>
        public Piece Piece { get; }
        /// <summary>The names of the game's own marks that are on it now.</summary>
        public IReadOnlyList<string> Marks { get; }
        /// <summary>Link: the hits that its ice still takes.</summary>
        public int Ice { get; }
        /// <summary>Link: where gravity will pull on it after the next move.</summary>
        public Direction? Gravity { get; }
        /// <summary>Sudoku: whether its digit is a given.</summary>
        public bool IsGiven { get; }
        /// <summary>Sudoku: whether its digit breaks a rule.</summary>
        public bool HasConflict { get; }
        /// <summary>Sudoku: the digits noted in it.</summary>
        public IReadOnlyList<int> Notes { get; }
        /// <summary>Sudoku: its box or jigsaw region, from 0.</summary>
        public int? Region { get; }
        /// <summary>Renju: whether Black may not play on it.</summary>
        public bool IsForbidden { get; }
    }

    /// <summary>What a piece is.</summary>
    public enum PieceType
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Link: a fixed obstacle.</summary>
        Wall,
        /// <summary>Link: a gap, which paths cross and tiles rest on.</summary>
        Void,
        /// <summary>Link: an obstacle that slides.</summary>
        Rock,
        /// <summary>Link: a <see cref="Piece.Tile"/>.</summary>
        Tile,
        /// <summary>Sudoku: a <see cref="Piece.Digit"/>.</summary>
        Digit,
        /// <summary>Word path: a <see cref="Piece.Letter"/>.</summary>
        Letter,
        /// <summary>Stones: one of a <see cref="Piece.Side"/>.</summary>
        Stone,
    }

    /// <summary>What stands on a cell. The properties of other types are null.</summary>
    public sealed class Piece
    {
        internal Piece(Json json)
        {
            Type = json["type"].Named(Names.Pieces);
            Tile = json["tile"].OptionalInt();
            Digit = json["digit"].OptionalInt();
            Letter = json["letter"].Text();
            Side = json["side"].OptionalNamed(Names.Sides);
        }

        /// <summary>What it is.</summary>
        public PieceType Type { get; }
        /// <summary>A tile's picture, from 0.</summary>
        public int? Tile { get; }
        /// <summary>A digit, from 1.</summary>
        public int? Digit { get; }
        /// <summary>A letter, which can take several chars.</summary>
        public string Letter { get; }
        /// <summary>A stone's colour.</summary>
        public Side? Side { get; }
    }

    #endregion

    #region Sudoku

    /// <summary>What stands between a sudoku and a win.</summary>
    public sealed class Judgement
    {
        internal Judgement(Json json)
        {
            Blanks = json["blanks"].Cells();
            Conflicts = json["conflicts"].Cells();
        }

        /// <summary>The cells without a digit.</summary>
        public IReadOnlyList<Cell> Blanks { get; }
        /// <summary>The cells whose digits break a rule.</summary>
        public IReadOnlyList<Cell> Conflicts { get; }
    }

    /// <summary>What a sudoku's clue asks of its cells.</summary>
    public enum ClueType
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>They differ, and add up to any <see cref="Clue.Sum"/>.</summary>
        Cage,
        /// <summary>They rise from the first.</summary>
        Thermometer,
        /// <summary>They differ by one.</summary>
        WhiteDot,
        /// <summary>One is twice the other.</summary>
        BlackDot,
        /// <summary>They are odd.</summary>
        Odd,
        /// <summary>They are even.</summary>
        Even,
    }

    /// <summary>A clue that is drawn on a sudoku.</summary>
    public sealed class Clue
    {
        internal Clue(Json json)
        {
            Type = json["type"].Named(Names.Clues);
            Cells = json["cells"].Cells();
            Sum = json["sum"].OptionalInt();
        }

        /// <summary>What it asks.</summary>
        public ClueType Type { get; }
        /// <summary>Its cells.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>A cage's sum, if it has one.</summary>
        public int? Sum { get; }
    }

    /// <summary>How much of a lesson to show.</summary>
    public enum LessonStage
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Its technique, units and cells.</summary>
        Technique,
        /// <summary>Also its reason.</summary>
        Reason,
        /// <summary>Its digit has been written, or its candidates struck from the notes.</summary>
        Result,
    }

    /// <summary>One step of reasoning in a sudoku.</summary>
    public sealed class Lesson
    {
        internal Lesson(Json json)
        {
            Stage = json["stage"].Named(Names.Stages);
            Technique = json["technique"].Text();
            Units = json["units"].List(unit => new Unit(unit));
            Cells = json["cells"].Cells();
            Digits = json["digits"].Ints();
            Sums = json["sums"].Ints();
            Links = json["links"].List(link => new ChainLink(link));
            Placed = json["placed"].Optional(Candidate.Read);
            Removed = json["removed"].List(Candidate.Read);
            Candidates = json["candidates"].List(Candidate.Read);
        }

        /// <summary>How much of it to show.</summary>
        public LessonStage Stage { get; }
        /// <summary>Such as <c>hidden-single</c>.</summary>
        public string Technique { get; }
        /// <summary>Where to look.</summary>
        public IReadOnlyList<Unit> Units { get; }
        /// <summary>The cells that the reasoning rests on.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>The digits that it is about.</summary>
        public IReadOnlyList<int> Digits { get; }
        /// <summary>The sums that it is about.</summary>
        public IReadOnlyList<int> Sums { get; }
        /// <summary>A chain's links.</summary>
        public IReadOnlyList<ChainLink> Links { get; }
        /// <summary>The digit that it finds, or null.</summary>
        public Candidate Placed { get; }
        /// <summary>The candidates that it rules out.</summary>
        public IReadOnlyList<Candidate> Removed { get; }
        /// <summary>The candidates to draw with it.</summary>
        public IReadOnlyList<Candidate> Candidates { get; }
    }

    /// <summary>What sort of group of cells a unit is.</summary>
    public enum UnitType
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>A row.</summary>
        Row,
        /// <summary>A column.</summary>
        Column,
        /// <summary>A box or a jigsaw region.</summary>
        Region,
        /// <summary>A long diagonal.</summary>
        Diagonal,
        /// <summary>A cage.</summary>
        Cage,
    }

    /// <summary>Cells whose digits must differ.</summary>
    public sealed class Unit
    {
        internal Unit(Json json)
        {
            Type = json["type"].Named(Names.Units);
            Index = json["index"].Int();
            Cells = json["cells"].Cells();
        }

        /// <summary>Its sort.</summary>
        public UnitType Type { get; }
        /// <summary>Which one it is, from 0.</summary>
        public int Index { get; }
        /// <summary>Its cells.</summary>
        public IReadOnlyList<Cell> Cells { get; }
    }

    /// <summary>A digit in a cell.</summary>
    public sealed class Candidate
    {
        private Candidate(Cell cell, int digit)
        {
            Cell = cell;
            Digit = digit;
        }

        /// <summary>Where.</summary>
        public Cell Cell { get; }
        /// <summary>From 1.</summary>
        public int Digit { get; }

        internal static Candidate Read(Json json) => new Candidate(json["cell"].Cell(), json["digit"].Int());
    }

    /// <summary>One arrow of a chain. An end is one candidate, or one digit in any of several cells.</summary>
    public sealed class ChainLink
    {
        internal ChainLink(Json json)
        {
            From = json["from"].List(Candidate.Read);
            To = json["to"].List(Candidate.Read);
            IsStrong = json["is_strong"].Bool();
        }

        /// <summary>Where it begins.</summary>
        public IReadOnlyList<Candidate> From { get; }
        /// <summary>Where it leads.</summary>
        public IReadOnlyList<Candidate> To { get; }
        /// <summary>Whether one of the two must hold. If not, they only cannot both hold.</summary>
        public bool IsStrong { get; }
    }

    #endregion

    #region Word path

    /// <summary>An answer on a word board.</summary>
    public sealed class Word
    {
        internal Word(Json json)
        {
            Text = json["text"].Text();
            Path = json["path"].Cells();
            Clue = json["clue"].Text();
            IsSpanning = json["is_spanning"].Bool();
        }

        /// <summary>The word itself.</summary>
        public string Text { get; }
        /// <summary>Its cells, from the first letter.</summary>
        public IReadOnlyList<Cell> Path { get; }
        /// <summary>The designer's clue, or null.</summary>
        public string Clue { get; }
        /// <summary>Whether it is marked as joining two opposite sides of the board.</summary>
        public bool IsSpanning { get; }
    }

    /// <summary>What a hint tells of an answer.</summary>
    public enum WordHintType
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Its clue.</summary>
        Clue,
        /// <summary>Where it begins.</summary>
        FirstCell,
        /// <summary>All its cells.</summary>
        Cells,
    }

    /// <summary>A hint about an answer.</summary>
    public sealed class WordHint
    {
        internal WordHint(Json json)
        {
            Type = json["type"].Named(Names.WordHints);
            Word = json["word"].Int();
            Clue = json["clue"].Text();
            Cells = json["cells"].Cells();
        }

        /// <summary>What it tells.</summary>
        public WordHintType Type { get; }
        /// <summary>The answer's index in <see cref="Snapshot.Words"/>.</summary>
        public int Word { get; }
        /// <summary>The clue that it gives, or null.</summary>
        public string Clue { get; }
        /// <summary>The cells that it shows.</summary>
        public IReadOnlyList<Cell> Cells { get; }
    }

    #endregion

    #region Stones

    /// <summary>A colour of stones.</summary>
    public enum Side
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>Black.</summary>
        Black,
        /// <summary>White.</summary>
        White,
    }

    /// <summary>What ended a game with stones.</summary>
    public enum OutcomeType
    {
        /// <summary>One from a later version.</summary>
        Unknown,
        /// <summary>A side has five in a row.</summary>
        Five,
        /// <summary>Nobody has won.</summary>
        Draw,
        /// <summary>Both sides have passed.</summary>
        BothPassed,
        /// <summary>A puzzle's moves are used up.</summary>
        OutOfMoves,
    }

    /// <summary>The end of a game with stones.</summary>
    public sealed class Outcome
    {
        internal Outcome(Json json)
        {
            Type = json["type"].Named(Names.Outcomes);
            Side = json["side"].OptionalNamed(Names.Sides);
            Cells = json["cells"].Cells();
        }

        /// <summary>What ended it.</summary>
        public OutcomeType Type { get; }
        /// <summary>The winner, if there is one.</summary>
        public Side? Side { get; }
        /// <summary>The winning row.</summary>
        public IReadOnlyList<Cell> Cells { get; }
    }

    #endregion

    #region The C interface

    internal static class NativeMethods
    {
        // iOS links plug-ins into the executable. The editor defines UNITY_IOS too, while iOS is its target.
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "gridwright_engine";
#endif

        [DllImport(Library, EntryPoint = "gridwright_version", CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint Version();

        [DllImport(Library, EntryPoint = "gridwright_open", CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint Open();

        // The reply is the library's own. The marshaller would free it if it were declared as a string.
        [DllImport(Library, EntryPoint = "gridwright_call", CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr Call(uint host, byte[] request, UIntPtr length);

        [DllImport(Library, EntryPoint = "gridwright_close", CallingConvention = CallingConvention.Cdecl)]
        internal static extern void Close(uint host);
    }

    internal static class Require
    {
        internal static T NotNull<T>(T argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);
    }

    // A reply that is no error.
    internal sealed class Reply
    {
        private readonly Json json;

        internal Reply(string text)
        {
            json = JsonParser.Parse(text);
            if (!json["error"].IsAbsent)
            {
                throw new GridwrightException(json["error"]);
            }
        }

        internal int? Pending => json["pending"].OptionalInt();

        internal Json Value() =>
            json["ok"].IsAbsent ? throw new GridwrightException("internal", "the reply has no result") : json["ok"];

        internal Result<T> Result<T>(Func<Json, T> read) where T : class
        {
            Refusal refusal = json["refused"].Optional(refused => new Refusal(refused));
            return new Result<T>(refusal == null ? read(Value()) : null, refusal);
        }
    }

    // How the interface spells each enum. Enum.Parse would need reflection.
    internal static class Names
    {
        internal static readonly Dictionary<string, Kind> Kinds = new Dictionary<string, Kind>
        {
            ["link"] = Kind.Link,
            ["sudoku"] = Kind.Sudoku,
            ["word-path"] = Kind.WordPath,
            ["stones"] = Kind.Stones,
        };

        internal static readonly Dictionary<string, Grade> Grades = new Dictionary<string, Grade>
        {
            ["easy"] = Grade.Easy,
            ["medium"] = Grade.Medium,
            ["hard"] = Grade.Hard,
            ["expert"] = Grade.Expert,
            ["extreme"] = Grade.Extreme,
        };

        internal static readonly Dictionary<string, Gravity> Gravities = new Dictionary<string, Gravity>
        {
            ["Off"] = Gravity.Off,
            ["Down"] = Gravity.Down,
            ["Up"] = Gravity.Up,
            ["Left"] = Gravity.Left,
            ["Right"] = Gravity.Right,
            ["ApartHorizontal"] = Gravity.ApartHorizontal,
            ["ApartVertical"] = Gravity.ApartVertical,
            ["TogetherHorizontal"] = Gravity.TogetherHorizontal,
            ["TogetherVertical"] = Gravity.TogetherVertical,
        };

        internal static readonly Dictionary<string, Settle> Settles = new Dictionary<string, Settle>
        {
            ["Board"] = Settle.Board,
            ["Line"] = Settle.Line,
            ["Step"] = Settle.Step,
        };

        internal static readonly Dictionary<string, Steps> WordSteps = new Dictionary<string, Steps>
        {
            ["Orthogonal"] = Steps.Orthogonal,
            ["Diagonal"] = Steps.Diagonal,
        };

        internal static readonly Dictionary<string, RuleSet> RuleSets = new Dictionary<string, RuleSet>
        {
            ["Gomoku"] = RuleSet.Gomoku,
            ["ExactFive"] = RuleSet.ExactFive,
            ["Renju"] = RuleSet.Renju,
            ["Go"] = RuleSet.Go,
        };

        // A level's rules spell a side as the pack does, with a capital.
        internal static readonly Dictionary<string, Side> Sides = new Dictionary<string, Side>
        {
            ["black"] = Side.Black,
            ["Black"] = Side.Black,
            ["white"] = Side.White,
            ["White"] = Side.White,
        };

        internal static readonly Dictionary<string, ActionType> ChosenActions = new Dictionary<string, ActionType>
        {
            ["link"] = ActionType.Link,
            ["stone"] = ActionType.Stone,
            ["pass"] = ActionType.Pass,
        };

        internal static readonly Dictionary<string, Status> Statuses = new Dictionary<string, Status>
        {
            ["playing"] = Status.Playing,
            ["won"] = Status.Won,
            ["lost"] = Status.Lost,
            ["stuck"] = Status.Stuck,
        };

        internal static readonly Dictionary<string, Direction> Directions = new Dictionary<string, Direction>
        {
            ["up"] = Direction.Up,
            ["down"] = Direction.Down,
            ["left"] = Direction.Left,
            ["right"] = Direction.Right,
        };

        internal static readonly Dictionary<string, PieceType> Pieces = new Dictionary<string, PieceType>
        {
            ["wall"] = PieceType.Wall,
            ["void"] = PieceType.Void,
            ["rock"] = PieceType.Rock,
            ["tile"] = PieceType.Tile,
            ["digit"] = PieceType.Digit,
            ["letter"] = PieceType.Letter,
            ["stone"] = PieceType.Stone,
        };

        internal static readonly Dictionary<string, ClueType> Clues = new Dictionary<string, ClueType>
        {
            ["cage"] = ClueType.Cage,
            ["thermometer"] = ClueType.Thermometer,
            ["white-dot"] = ClueType.WhiteDot,
            ["black-dot"] = ClueType.BlackDot,
            ["odd"] = ClueType.Odd,
            ["even"] = ClueType.Even,
        };

        internal static readonly Dictionary<string, LessonStage> Stages = new Dictionary<string, LessonStage>
        {
            ["technique"] = LessonStage.Technique,
            ["reason"] = LessonStage.Reason,
            ["result"] = LessonStage.Result,
        };

        internal static readonly Dictionary<string, UnitType> Units = new Dictionary<string, UnitType>
        {
            ["row"] = UnitType.Row,
            ["column"] = UnitType.Column,
            ["region"] = UnitType.Region,
            ["diagonal"] = UnitType.Diagonal,
            ["cage"] = UnitType.Cage,
        };

        internal static readonly Dictionary<string, WordHintType> WordHints = new Dictionary<string, WordHintType>
        {
            ["clue"] = WordHintType.Clue,
            ["first-cell"] = WordHintType.FirstCell,
            ["cells"] = WordHintType.Cells,
        };

        internal static readonly Dictionary<string, OutcomeType> Outcomes = new Dictionary<string, OutcomeType>
        {
            ["five"] = OutcomeType.Five,
            ["draw"] = OutcomeType.Draw,
            ["both-passed"] = OutcomeType.BothPassed,
            ["out-of-moves"] = OutcomeType.OutOfMoves,
        };

        internal static string Of(Strength strength)
        {
            switch (strength)
            {
                case Strength.Weak: return "weak";
                case Strength.Medium: return "medium";
                case Strength.Strong: return "strong";
                default: throw new ArgumentOutOfRangeException(nameof(strength));
            }
        }
    }

    #endregion

    #region JSON

    // A part of a reply. Replies leave out what is false, zero or empty, so an absent value reads as that.
    internal readonly struct Json
    {
        internal Json(object value)
        {
            Value = value;
        }

        // A bool, long, double, string, List<Json> or Dictionary<string, Json>, or null.
        internal object Value { get; }

        internal bool IsAbsent => Value == null;
        internal bool IsList => Value is List<Json>;
        internal bool IsMap => Value is Dictionary<string, Json>;

        internal Json this[string key] =>
            Value is Dictionary<string, Json> map && map.TryGetValue(key, out Json field) ? field : default(Json);

        internal Json this[int index] => Value is List<Json> list && index < list.Count ? list[index] : default(Json);

        internal bool Bool() => Value as bool? ?? false;

        internal string Text() => Value as string;

        // The library's amounts are unsigned. One that is too large for C#'s usual types stops at their limit.
        internal long Long() => Value is double ? long.MaxValue : Value as long? ?? 0;

        internal int Int() => (int)Math.Min(Long(), int.MaxValue);

        internal Cell Cell() => new Cell(this[0].Int(), this[1].Int());

        // A name from a later version gives 0, which is Unknown in every enum that is read.
        internal T Named<T>(Dictionary<string, T> names) where T : struct =>
            Value is string name && names.TryGetValue(name, out T known) ? known : default(T);

        internal long? OptionalLong() => IsAbsent ? (long?)null : Long();

        internal int? OptionalInt() => IsAbsent ? (int?)null : Int();

        internal double? OptionalDouble() => Value is long whole ? whole : Value as double?;

        internal Cell? OptionalCell() => IsAbsent ? (Cell?)null : Cell();

        internal T? OptionalNamed<T>(Dictionary<string, T> names) where T : struct =>
            IsAbsent ? (T?)null : Named(names);

        internal T Optional<T>(Func<Json, T> read) where T : class => IsAbsent ? null : read(this);

        internal IReadOnlyList<int> Ints() => List(item => item.Int());

        internal IReadOnlyList<string> Texts() => List(item => item.Text());

        internal IReadOnlyList<Cell> Cells() => List(item => item.Cell());

        internal List<T> List<T>(Func<Json, T> read)
        {
            var items = new List<T>();
            if (Value is List<Json> list)
            {
                foreach (Json item in list)
                {
                    items.Add(read(item));
                }
            }
            return items;
        }

        internal Dictionary<string, T> Map<T>(Func<Json, T> read)
        {
            var fields = new Dictionary<string, T>();
            if (Value is Dictionary<string, Json> map)
            {
                foreach (KeyValuePair<string, Json> field in map)
                {
                    fields.Add(field.Key, read(field.Value));
                }
            }
            return fields;
        }
    }

    // Reads only the library's replies, whose depth the library limits.
    internal sealed class JsonParser
    {
        private readonly string text;
        private int position;

        private JsonParser(string text)
        {
            this.text = text;
        }

        internal static Json Parse(string text) => new JsonParser(text).ReadValue();

        private Json ReadValue()
        {
            switch (PeekToken())
            {
                case '{': return new Json(ReadMap());
                case '[': return new Json(ReadList());
                case '"': return new Json(ReadString());
                case 't': return ReadLiteral("true", true);
                case 'f': return ReadLiteral("false", false);
                case 'n': return ReadLiteral("null", null);
                default: return ReadNumber();
            }
        }

        private Dictionary<string, Json> ReadMap()
        {
            var map = new Dictionary<string, Json>();
            Expect('{');
            while (!Accept('}'))
            {
                if (map.Count > 0)
                {
                    Expect(',');
                }
                string key = ReadString();
                Expect(':');
                map[key] = ReadValue();
            }
            return map;
        }

        private List<Json> ReadList()
        {
            var list = new List<Json>();
            Expect('[');
            while (!Accept(']'))
            {
                if (list.Count > 0)
                {
                    Expect(',');
                }
                list.Add(ReadValue());
            }
            return list;
        }

        private string ReadString()
        {
            var read = new StringBuilder();
            Expect('"');
            for (char next = Take(); next != '"'; next = Take())
            {
                read.Append(next == '\\' ? ReadEscape() : next);
            }
            return read.ToString();
        }

        private char ReadEscape()
        {
            char letter = Take();
            switch (letter)
            {
                case 'b': return '\b';
                case 'f': return '\f';
                case 'n': return '\n';
                case 'r': return '\r';
                case 't': return '\t';
                case 'u': return ReadCodeUnit();
                default: return letter;
            }
        }

        private char ReadCodeUnit()
        {
            string digits = new string(new[] { Take(), Take(), Take(), Take() });
            return ushort.TryParse(digits, NumberStyles.HexNumber, CultureInfo.InvariantCulture, out ushort unit)
                ? (char)unit
                : throw Malformed();
        }

        private Json ReadLiteral(string spelling, object value)
        {
            foreach (char letter in spelling)
            {
                Expect(letter);
            }
            return new Json(value);
        }

        private Json ReadNumber()
        {
            int start = position;
            while (IsPartOfNumber(Peek()))
            {
                position++;
            }
            string number = text.Substring(start, position - start);
            if (long.TryParse(number, NumberStyles.Integer, CultureInfo.InvariantCulture, out long whole))
            {
                return new Json(whole);
            }
            return double.TryParse(number, NumberStyles.Float, CultureInfo.InvariantCulture, out double real)
                ? new Json(real)
                : throw Malformed();
        }

        private static bool IsPartOfNumber(char next) =>
            char.IsDigit(next) || next == '-' || next == '+' || next == '.' || next == 'e' || next == 'E';

        private void Expect(char token)
        {
            if (!Accept(token))
            {
                throw Malformed();
            }
        }

        private bool Accept(char token)
        {
            if (PeekToken() != token)
            {
                return false;
            }
            position++;
            return true;
        }

        private char PeekToken()
        {
            while (char.IsWhiteSpace(Peek()))
            {
                position++;
            }
            return Peek();
        }

        private char Peek() => position < text.Length ? text[position] : throw Malformed();

        private char Take()
        {
            char next = Peek();
            position++;
            return next;
        }

        private GridwrightException Malformed() =>
            new GridwrightException("internal", Invariant($"the reply is not JSON after {position} characters"));
    }

    #endregion
}
