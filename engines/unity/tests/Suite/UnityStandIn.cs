// As much of UnityEngine as the sample uses, so that it can be compiled and played without Unity.

using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;

namespace UnityEngine
{
    /// <summary>Runs coroutines, which yield null or another enumerator.</summary>
    public class MonoBehaviour
    {
        private readonly List<Stack<IEnumerator>> coroutines = new List<Stack<IEnumerator>>();

        internal bool HasCoroutines => coroutines.Count > 0;

        internal void StartCoroutine(IEnumerator routine)
        {
            var calls = new Stack<IEnumerator>();
            calls.Push(routine);
            if (!RunToNextFrame(calls))
            {
                coroutines.Add(calls);
            }
        }

        internal void ResumeCoroutines() => coroutines.RemoveAll(RunToNextFrame);

        // Says whether the coroutine has ended.
        private static bool RunToNextFrame(Stack<IEnumerator> calls)
        {
            while (calls.Count > 0)
            {
                if (!calls.Peek().MoveNext())
                {
                    calls.Pop();
                }
                else if (calls.Peek().Current is IEnumerator inner)
                {
                    calls.Push(inner);
                }
                else
                {
                    return false;
                }
            }
            return true;
        }
    }

    internal sealed class TextAsset
    {
        internal string text;
    }

    internal static class Resources
    {
        internal static string Folder { get; set; }

        internal static T Load<T>(string path) where T : class =>
            new TextAsset { text = File.ReadAllText(Path.Combine(Folder, path + ".txt")) } as T;
    }

    internal static class Time
    {
        internal static float deltaTime => 1f / 60;
    }

    internal readonly struct Rect : IEquatable<Rect>
    {
        private readonly string corners;

        internal Rect(float x, float y, float width, float height)
        {
            corners = $"{x} {y} {width} {height}";
        }

        public bool Equals(Rect other) => corners == other.corners;

        public override bool Equals(object obj) => obj is Rect other && Equals(other);

        public override int GetHashCode() => StringComparer.Ordinal.GetHashCode(corners);
    }

    internal static class GUI
    {
        internal static bool enabled { get; set; }

        internal static Dictionary<Rect, string> Drawn { get; } = new Dictionary<Rect, string>();
        internal static Rect? Clicked { get; set; }

        internal static void Label(Rect position, string text) => Drawn.Add(position, text);

        internal static bool Button(Rect position, string text)
        {
            Drawn.Add(position, text);
            return enabled && position.Equals(Clicked);
        }
    }
}
