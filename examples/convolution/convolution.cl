// A 2D convolution. The input is RADIUS pixels larger than the output on every side.
//
//   ocltune tune --spec convolution.json --reference reference.cl:convolve_plainly
#include "filter.h"

#define TILE_WIDTH (GROUP_X * PIXELS_X)
#define TILE_HEIGHT (GROUP_Y * PIXELS_Y)

__kernel __attribute__((reqd_work_group_size(GROUP_X, GROUP_Y, 1)))
void convolve(const int width, const int height, __global const float* restrict input,
              __constant float* filter, __global float* restrict output) {
  const int input_width = width + 2 * RADIUS, input_height = height + 2 * RADIUS;
  const int left = get_group_id(0) * TILE_WIDTH, top = get_group_id(1) * TILE_HEIGHT;
  const int own_x = get_local_id(0), own_y = get_local_id(1);

  // Tiles at the edge reach past the image, so reads are clamped and writes are checked.
#define INPUT_AT(x, y) input[min(top + (y), input_height - 1) * input_width + min(left + (x), input_width - 1)]
#if USE_LOCAL_MEMORY
  __local float tile[TILE_HEIGHT + 2 * RADIUS][TILE_WIDTH + 2 * RADIUS];
  for (int y = own_y; y < TILE_HEIGHT + 2 * RADIUS; y += GROUP_Y) {
    for (int x = own_x; x < TILE_WIDTH + 2 * RADIUS; x += GROUP_X) tile[y][x] = INPUT_AT(x, y);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
#define PIXEL_AT(x, y) tile[y][x]
#else
#define PIXEL_AT(x, y) INPUT_AT(x, y)
#endif

  float sums[PIXELS_Y][PIXELS_X] = {{0}};
  for (int row = 0; row < DIAMETER; ++row) {
    for (int column = 0; column < DIAMETER; ++column) {
      const float weight = filter[row * DIAMETER + column];
      for (int j = 0; j < PIXELS_Y; ++j) {
        for (int i = 0; i < PIXELS_X; ++i) {
          sums[j][i] += weight * PIXEL_AT(own_x + i * GROUP_X + column, own_y + j * GROUP_Y + row);
        }
      }
    }
  }

  for (int j = 0; j < PIXELS_Y; ++j) {
    for (int i = 0; i < PIXELS_X; ++i) {
      const int x = left + own_x + i * GROUP_X, y = top + own_y + j * GROUP_Y;
      if (x < width && y < height) output[y * width + x] = sums[j][i];
    }
  }
}
