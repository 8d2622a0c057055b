using System;
using Sinew.Native;

namespace Sinew
{
    /// <summary>
    /// A call that Sinew refused, or that failed. Unless its comment differs, it has changed nothing.
    /// </summary>
    public sealed class SinewException : Exception
    {
        private SinewException(ErrorCode code, string operation, string cause)
            : base(operation.Length > 0 ? $"{operation}: {cause}" : cause)
        {
            Code = code;
            Operation = operation;
        }

        /// <summary>The kind of failure.</summary>
        public ErrorCode Code { get; }

        /// <summary>The C function that failed, or "" if none was reached.</summary>
        public string Operation { get; }

        /// <summary>
        /// The error is this thread's, and its next call replaces it. So this comes straight after a call.
        /// </summary>
        internal static unsafe void ThrowIf(bool looksFailed)
        {
            if (!looksFailed) return;
            sinew_error error = *C.sinew_get_error();
            if (error.code == C.SINEW_OK) return;
            throw new SinewException((ErrorCode)error.code, Text.Read(error.operation), Text.Read(error.message));
        }

        internal static SinewException InvalidArgument(string cause) => new(ErrorCode.InvalidArgument, "", cause);

        internal static SinewException NoWorld(string what) =>
            new(ErrorCode.InvalidHandle, "", $"the {what} is null, or in no world");

        internal static void RequireSameWorld(World? its, World? wanted, string what)
        {
            if (its is null || wanted is null || its == wanted) return;
            throw new SinewException(ErrorCode.InvalidHandle, "", $"the {what} is of another world");
        }
    }
}
