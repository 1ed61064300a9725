using System;
using System.IO;

namespace Gridwright.Tests
{
    internal static class Transcript
    {
        internal static void Replay(string path)
        {
            // Each request and each reply ends in the separator.
            string[] parts = File.ReadAllText(path).Split('\u001e');
            Check.That(parts.Length > 1 && parts.Length % 2 == 1);
            using (var host = new Host())
            {
                for (int index = 0; index + 1 < parts.Length; index += 2)
                {
                    Check.Equal(parts[index + 1], host.Call(parts[index]));
                }
            }
            Console.WriteLine($"All {parts.Length / 2} replies are as transcribed.");
        }
    }
}
