using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Sinew;
using Sinew.Native;

/// <summary>What the assembly really holds, by reflection.</summary>
static class Listings
{
    const BindingFlags Own =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    static readonly Type[] Types = typeof(World).Assembly.GetExportedTypes();

    static readonly Dictionary<Type, string> Scalars = new()
    {
        [typeof(void)] = "void", [typeof(byte)] = "uint8_t", [typeof(ushort)] = "uint16_t", [typeof(int)] = "int32_t",
        [typeof(uint)] = "uint32_t", [typeof(long)] = "int64_t", [typeof(ulong)] = "uint64_t", [typeof(float)] =
            "float",
        [typeof(double)] = "double", [typeof(IntPtr)] = "void*", [typeof(UIntPtr)] = "size_t",
    };

    /// <summary>The public structs whose spans go to C as they are.</summary>
    static readonly Dictionary<Type, string> Uncopied = new()
    {
        [typeof(Vector3)] = "sinew_vec3", [typeof(Quaternion)] = "sinew_quat", [typeof(Matrix4x4)] = "sinew_mat4",
        [typeof(Pose)] = "sinew_pose", [typeof(Transform)] = "sinew_transform", [typeof(Ray)] = "sinew_ray",
        [typeof(BoneWeights)] = "sinew_bone_weights", [typeof(DebugVertex)] = "sinew_debug_vertex",
    };

    /// <summary>As assertions for a C++ compiler.</summary>
    public static void PrintLowLayer()
    {
        Marshal.PrelinkAll(typeof(C));
        foreach (MethodInfo function in typeof(C).GetMethods(Own))
            Console.WriteLine($"SIGNATURE({function.Name}, {Signature(function)})");
        foreach (FieldInfo constant in typeof(C).GetFields(Own))
        {
            string suffix = constant.FieldType == typeof(float) ? "F" : "";
            Console.WriteLine($"CONSTANT({constant.Name}, {constant.GetValue(null)}{suffix})");
        }
        foreach (var (type, name) in Uncopied) Console.WriteLine($"SIZE({name}, {Marshal.SizeOf(type)})");
        foreach (Type type in Types.Where(it => it.Namespace == "Sinew.Native" && it != typeof(C) && !it.IsNested))
        {
            if (!type.IsValueType)
            {
                Console.WriteLine($"SIGNATURE({type.Name}(), {Signature(type.GetMethod("Invoke")!)})");
                continue;
            }
            // Only a struct whose layout is the same in memory as when it is marshalled can be pinned.
            GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
            Console.WriteLine($"SIZE({type.Name}, {Marshal.SizeOf(type)})");
            foreach (FieldInfo field in type.GetFields())
            {
                Type item = field.GetCustomAttribute<FixedBufferAttribute>()?.ElementType ?? field.FieldType;
                IntPtr offset = Marshal.OffsetOf(type, field.Name);
                Console.WriteLine($"FIELD({type.Name}, {field.Name}, {offset}, {InC(item)})");
            }
        }
    }

    /// <summary>A method's result is left out, as one that has none may gain one.</summary>
    public static void PrintPublicNames()
    {
        foreach (Type type in Types.Where(it => it.Namespace == "Sinew" && !it.IsSubclassOf(typeof(Delegate))))
        {
            foreach (MemberInfo member in type.GetMembers(Own))
            {
                string? rest = member switch
                {
                    PropertyInfo it =>
                        $" {Short(it.PropertyType)}{(it.SetMethod?.IsPublic == true ? " settable" : "")}",
                    FieldInfo { IsSpecialName: false } it => it.IsLiteral ? $" {it.GetRawConstantValue()}"
                        : $" {Short(it.FieldType)}",
                    MethodBase it when !it.Name.StartsWith("get_") && !it.Name.StartsWith("set_") =>
                        $"({string.Join(", ", it.GetParameters().Select(Declared))})",
                    _ => null,
                };
                if (rest is not null) Console.WriteLine($"{type.Name}.{member.Name}{rest}");
            }
        }
    }

    static string Declared(ParameterInfo it) => $"{Short(it.ParameterType)} {it.Name}{(it.IsOptional ? "?" : "")}";

    static string Short(Type type) => type.IsGenericType
        ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Short))}>"
        : type.Name;

    static string InC(Type type) => type.IsPointer ? "void*" : Scalars.GetValueOrDefault(type) ?? type.Name;

    static string Signature(MethodInfo method)
    {
        string parameters = string.Join(", ", method.GetParameters().Select(it => InC(it.ParameterType)));
        return $"{InC(method.ReturnType)} (*)({parameters})";
    }
}
