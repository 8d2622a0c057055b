#pragma once

// Everything needed to build and run a world. Scenes, glTF and custom backends have their own headers.

#include <sinew/allocator.hpp>
#include <sinew/articulation.hpp>
#include <sinew/terrain.hpp>
#include <sinew/world.hpp>
