using System;
using System.Globalization;
using System.IO;
using System.Reflection;

namespace Gridwright.Tests
{
    // Runs one group of tests. A failure is an exception that nothing catches.
    internal static class Program
    {
        private static void Main(string[] arguments)
        {
            UseAwkwardCulture();
            switch (arguments[0])
            {
                case "replay":
                    Transcript.Replay(arguments[1]);
                    break;
                case "typed":
                    Fixture.PackText = File.ReadAllText(arguments[2]);
                    RunAll(typeof(PackTests), typeof(PlayTests), typeof(SearchTests), typeof(ErrorTests));
                    ShippedLevels.Play(arguments[1]);
                    Census.RequireEveryProperty();
                    break;
                case "sample":
                    SampleTest.Play(arguments[1]);
                    break;
                case "later-library":
                    VersionTests.WhatIsUnknownIsPassedOver();
                    break;
                case "old-library":
                    VersionTests.AnOldLibraryIsRejected();
                    break;
                default:
                    throw new ArgumentException("There are no tests named " + arguments[0]);
            }
            Console.WriteLine($"Passed: {arguments[0]}.");
        }

        // Turkish has a decimal comma and a dotless i. The minus sign is that of Swedish.
        private static void UseAwkwardCulture()
        {
            var culture = new CultureInfo("tr-TR");
            culture.NumberFormat.NegativeSign = "\u2212";
            CultureInfo.CurrentCulture = culture;
            Check.Equal("\u22121,5 İ", $"{-1.5} {culture.TextInfo.ToUpper('i')}");
        }

        // Each public method is a test, and has a fixture of its own.
        private static void RunAll(params Type[] groups)
        {
            foreach (Type group in groups)
            {
                MethodInfo[] tests = group.GetMethods(BindingFlags.Public | BindingFlags.Static);
                Check.That(tests.Length > 0);
                foreach (MethodInfo test in tests)
                {
                    using (var fixture = new Fixture())
                    {
                        test.Invoke(null, new object[] { fixture });
                    }
                }
            }
        }
    }
}
