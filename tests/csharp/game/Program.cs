using System;
using System.Linq;
using System.Reflection;
using Sinew;

static class Program
{
    static void Main(string[] arguments)
    {
        switch (arguments[0])
        {
            case "example": DropBall.Main(); break;
            case "layout": Listings.PrintLowLayer(); break;
            case "names": Listings.PrintPublicNames(); break;
            case "hash": PrintHash(arguments[1], arguments[2], int.Parse(arguments[3])); break;
            case "check":
                (Check.Backend, Check.Figures, Check.Folder) = (arguments[1], arguments[2], arguments[3]);
                RunChecks();
                break;
            default: throw new ArgumentException(arguments[0]);
        }
    }

    static void PrintHash(string path, string backend, int steps)
    {
        using Asset asset = Asset.Load(path);
        using var scene = new Scene(asset, new WorldDesc { Backend = backend, RequireBackend = true });
        for (int step = 0; step < steps; step++) scene.Step();
        Console.WriteLine($"{scene.Hash:x16}");
    }

    static void RunChecks()
    {
        var groups = typeof(Program).Assembly.GetTypes().Where(it => it.Name.EndsWith("Checks")
            || it.Name.StartsWith("Release"));
        foreach (MethodInfo check in groups.SelectMany(it => it.GetMethods(BindingFlags.Public | BindingFlags.Static)))
        {
            try
            {
                check.Invoke(null, null);
                Console.WriteLine(check.Name);
            }
            catch (TargetInvocationException failure)
            {
                Console.Error.WriteLine($"{check.Name}: {failure.InnerException}");
                Environment.ExitCode = 1;
            }
        }
    }
}
