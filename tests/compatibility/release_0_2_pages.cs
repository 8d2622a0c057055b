// A C# program written against release 0.2: the models of added assets in a replay page.

using Sinew;
using static Check;

static class Release02Pages
{
    public static void TheModelOfAnAddedAsset()
    {
        using Asset empty = new(), figure = Humanoid();
        using var scene = new Scene(empty, Desc);
        int added = scene.AddAsset(figure);
        scene.Spawn(added, Pose.Identity);
        byte[] model = figure.ToGlb(default);

        using ReplayPage bare = new(), dressed = new();
        dressed.SetModel(added, model);
        bare.Capture(scene);
        dressed.Capture(scene);
        That(dressed.ToHtml().Length > bare.ToHtml().Length + model.Length / 100);
        Fails(ErrorCode.InvalidArgument, "negative", () => bare.SetModel(-1, model));
    }
}
