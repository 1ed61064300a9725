using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Gridwright.Tests
{
    // An absent key reads as empty and a strange name as Unknown, so a misspelling in the package would be
    // silent. This demands that no name is unknown, and that each property has a value somewhere.
    internal static class Census
    {
        private static readonly Dictionary<Type, PropertyInfo[]> DataTypes = typeof(Host).Assembly.GetExportedTypes()
            .Where(type => type.IsClass && !type.IsGenericType && !typeof(IDisposable).IsAssignableFrom(type))
            .ToDictionary(
                type => type,
                type => type.GetProperties(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly));

        private static readonly HashSet<PropertyInfo> Filled = new HashSet<PropertyInfo>();

        internal static T Counted<T>(this T data)
        {
            Visit(data);
            return data;
        }

        internal static void RequireEveryProperty() => Check.Items("", DataTypes.Values
            .SelectMany(properties => properties)
            .Except(Filled)
            .Select(property => property.DeclaringType.Name + "." + property.Name));

        // Says whether the value is more than an absent key gives.
        private static bool Visit(object value)
        {
            if (value is ICollection collection)
            {
                foreach (object item in (value as IDictionary)?.Values ?? collection)
                {
                    Visit(item);
                }
                return collection.Count > 0;
            }
            if (value is ValueType)
            {
                bool isZero = value.Equals(Activator.CreateInstance(value.GetType()));
                Check.Equal(null, isZero && value is Enum ? "an unknown " + value.GetType().Name : null);
                return !isZero;
            }
            if (value != null && DataTypes.TryGetValue(value.GetType(), out PropertyInfo[] properties))
            {
                Filled.UnionWith(properties.Where(property => Visit(property.GetValue(value))));
            }
            return value != null;
        }
    }
}
