// Prints the hash of a scene after 120 ticks, and what the process has loaded.
using var asset = Sinew.Asset.Load(args[0]);
using var scene = new Sinew.Scene(asset);
for (int tick = 0; tick < 120; tick++) scene.Step();
System.Console.WriteLine($"{scene.Hash:x16} {System.IO.File.ReadAllText("/proc/self/maps")}");
