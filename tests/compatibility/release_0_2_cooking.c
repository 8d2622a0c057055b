// A program written against release 0.2: convex decomposition, with CoACD or without it.

#include <sinew/sinew.h>

#include <stdio.h>
#include <string.h>

static int decomposes(const sinew_decomposition_options* options) {
    const sinew_vec3 vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const uint32_t indices[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    sinew_mesh_desc desc;
    sinew_mesh_desc_init(&desc, sizeof desc);
    desc.vertices = vertices;
    desc.vertex_count = 4;
    desc.indices = indices;
    desc.triangle_count = 4;
    sinew_shape* mesh = sinew_shape_create_mesh(&desc);
    sinew_shape* hulls = sinew_shape_decompose_mesh(mesh, options);
    const int right = hulls != NULL ? sinew_shape_get_volume(hulls) > 0.166 && sinew_shape_get_volume(hulls) < 0.167
                                    : strstr(sinew_get_error()->message, "needs CoACD") != NULL;
    if (hulls != NULL) sinew_shape_destroy(hulls);
    sinew_shape_destroy(mesh);
    return right;
}

int main(int argc, char** argv) {
    if (argc < 2) return 2;
    sinew_decomposition_options options;
    int failed = sinew_decomposition_options_init(&options, sizeof options);
    options.concavity = 0.5F;
    options.max_hulls = 4;
    options.search_iterations = 20;
    options.seed = 1;
    failed |= !decomposes(&options);

    const char* path = "release_0_2_cooking.glb";
    sinew_asset* asset = sinew_asset_load(argv[1], NULL);
    failed |= sinew_asset_cook_gltf(asset, path, &options);
    sinew_asset* cooked = sinew_asset_load(path, NULL);
    if (failed || cooked == NULL) {
        fprintf(stderr, "cooking went wrong; last error: %s\n", sinew_get_error()->message);
        return 1;
    }
    sinew_asset_destroy(cooked);
    sinew_asset_destroy(asset);
    return remove(path);
}
