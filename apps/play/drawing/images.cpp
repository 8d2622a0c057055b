#include "images.hpp"

#include "session/failure.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>

namespace sinew::play {
namespace {

/// Red, green, blue and opacity, row by row from the top.
struct Image {
    Image(std::int64_t columns, std::int64_t rows) : width(static_cast<int>(columns)), height(static_cast<int>(rows)) {
        GLint largest = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        if (std::max(columns, rows) > largest)
            fail(fmt::format("it has {} x {} pixels, and the limit is {}", columns, rows, largest));
        pixels.resize(static_cast<std::size_t>(4 * columns * rows));
    }

    int width;
    int height;
    std::vector<unsigned char> pixels;
};

Image decode_png(std::span<const unsigned char> file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> reading(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0) fail(png.message);
    png.format = PNG_FORMAT_RGBA;
    Image image(png.width, png.height);
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0) fail(png.message);
    return image;
}

Image decode_jpeg(std::span<const unsigned char> file) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    if (tj3DecompressHeader(jpeg.get(), file.data(), file.size()) != 0 || tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH) <= 0)
        fail("it is no PNG or JPEG image");
    Image image(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT));
    if (tj3Decompress8(jpeg.get(), file.data(), file.size(), image.pixels.data(), 0, TJPF_RGBA) != 0)
        fail(tj3GetErrorStr(jpeg.get()));
    return image;
}

} // namespace

GpuName texture_of(std::span<const std::byte> file) {
    const std::span bytes(reinterpret_cast<const unsigned char*>(file.data()), file.size());
    const Image image = png_sig_cmp(bytes.data(), 0, bytes.size()) == 0 ? decode_png(bytes) : decode_jpeg(bytes);
    GpuName texture = new_texture();
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

std::vector<std::byte> screenshot(int width, int height) {
    Image image(width, height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(width);
    png.height = static_cast<png_uint_32>(height);
    png.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::vector<std::byte> file(size);
    // OpenGL has the bottom row first, which a negative stride tells libpng.
    if (png_image_write_to_memory(&png, file.data(), &size, 0, image.pixels.data(), -3 * width, nullptr) == 0)
        fail(png.message);
    file.resize(size);
    return file;
}

} // namespace sinew::play
