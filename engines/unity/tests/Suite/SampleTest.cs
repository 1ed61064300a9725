using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Gridwright.Samples;
using UnityEngine;

namespace Gridwright.Tests
{
    // Wins the sample by clicking Hint, and then the two tiles that it marks.
    internal static class SampleTest
    {
        private const int Pairs = 16;

        internal static void Play(string resources)
        {
            Resources.Folder = resources;
            var sample = new LinkGame();
            sample.StartCoroutine((IEnumerator)Send(sample, "Start"));
            Settle(sample);
            Click(sample, Showing("Undo").Single());
            Check.Equal(1, Showing("nothing to undo").Count);
            Click(sample, Showing("Shuffle").Single());
            for (int pair = 0; pair < Pairs; pair++)
            {
                Click(sample, Showing("Hint").Single());
                List<Rect> marked = Showing("[");
                Check.Equal(2, marked.Count);
                marked.ForEach(tile => Click(sample, tile));
            }
            Check.Equal(1, Showing("Won").Count);
            Send(sample, "OnDestroy");
        }

        private static List<Rect> Showing(string text) => GUI.Drawn
            .Where(drawn => drawn.Value.Contains(text, StringComparison.Ordinal))
            .Select(drawn => drawn.Key)
            .ToList();

        private static void Click(LinkGame sample, Rect button)
        {
            GUI.Clicked = button;
            RunFrame(sample);
            GUI.Clicked = null;
            Settle(sample);
        }

        private static void Settle(LinkGame sample)
        {
            do
            {
                RunFrame(sample);
            }
            while (sample.HasCoroutines);
        }

        private static void RunFrame(LinkGame sample)
        {
            Send(sample, "Update");
            sample.ResumeCoroutines();
            GUI.Drawn.Clear();
            Send(sample, "OnGUI");
        }

        // Unity finds these private methods by name.
        private static object Send(LinkGame sample, string message) =>
            typeof(LinkGame).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(sample, null);
    }
}
