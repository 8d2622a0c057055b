using System;
using Sinew.Native;

namespace Sinew
{
    /// <summary>Conversions of single values for C.</summary>
    internal static unsafe class Bits
    {
        internal static TTo Cast<TFrom, TTo>(TFrom value) where TFrom : unmanaged where TTo : unmanaged =>
            *(TTo*)&value;

        internal static byte Flag(bool value) => value ? (byte)1 : (byte)0;

        internal static uint Unsigned(int value, string name) => value >= 0 ? (uint)value : throw Negative(value, name);

        internal static ulong Unsigned(long value, string name) =>
            value >= 0 ? (ulong)value : throw Negative(value, name);

        internal static uint NodeOrNone(int? node, string name) =>
            node is { } index ? Unsigned(index, name) : C.SINEW_NO_NODE;

        internal static T Given<T>(T? value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        private static SinewException Negative(long value, string name) =>
            SinewException.InvalidArgument($"`{name}` is {value}, and must not be negative");
    }
}
