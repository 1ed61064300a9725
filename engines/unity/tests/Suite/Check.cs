using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Gridwright.Tests
{
    internal static class Check
    {
        internal static void That(bool holds, [CallerLineNumber] int line = 0) => Equal(true, holds, line);

        internal static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
            {
                throw new InvalidOperationException($"Line {line}: expected <{expected}>, but found <{actual}>.");
            }
        }

        // Compares a list with its items in print, a space apart.
        internal static void Items<T>(string expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
            Equal(expected, string.Join(" ", actual), line);

        internal static T Throws<T>(Func<object> act, [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                act();
            }
            catch (T error)
            {
                return error;
            }
            throw new InvalidOperationException($"Line {line}: expected {typeof(T).Name}.");
        }

        internal static GridwrightException Fails(string code, Func<object> act, [CallerLineNumber] int line = 0)
        {
            GridwrightException error = Throws<GridwrightException>(act, line);
            Equal(code, error.Code, line);
            return error.Counted();
        }
    }
}
