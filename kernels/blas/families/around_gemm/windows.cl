// Between images and their unfolded form. An image is channels of rows of pixels. Unfolded, it has a row for each
// position of the window, and a column for each channel and tap, which is one place in the window.

#define WINDOW_ARGUMENTS                                                                                          \
  int height, int width, int window_h, int window_w, int pad_h, int pad_w, int stride_h, int stride_w, int dilation_h, \
      int dilation_w, int flipped, int high, int wide

// Only the positions from `first` on.
KERNEL(WGS)
unfold(int positions, int columns, int first, const global stored* restrict image, long image_offset, long unused,
       global stored* restrict unfolded, long unfolded_offset, long ld, WINDOW_ARGUMENTS) {
  const uint taps = window_h * window_w;
  EACH_ELEMENT(i, j, positions, columns) {
    const uint position = first + i, channel = (uint)j / taps;
    const uint tap = flipped ? taps - 1 - (uint)j % taps : (uint)j % taps;
    const long y = (long)(position / wide) * stride_h + (long)(tap / window_w) * dilation_h - pad_h;
    const long x = (long)(position % wide) * stride_w + (long)(tap % window_w) * dilation_w - pad_w;
    const bool inside = y >= 0 && y < height && x >= 0 && x < width;
    unfolded[unfolded_offset + j * ld + i] =
        inside ? image[image_offset + ((long)channel * height + y) * width + x] : (stored)0;
  }
}

// The position whose tap lies `distance` from the padded image's edge, or -1.
INLINE int position_at(long distance, uint stride, int positions) {
  const uint position = (uint)distance / stride;
  return distance >= 0 && position * stride == distance && position < positions ? position : -1;
}

KERNEL(WGS)
fold(int pixels, int channels, const global stored* restrict unfolded, long unfolded_offset, long ld,
     global stored* restrict image, long image_offset, long unused, WINDOW_ARGUMENTS) {
  const int taps = window_h * window_w;
  EACH_ELEMENT(i, channel, pixels, channels) {
    const long y = (uint)i / width + (long)pad_h, x = (uint)i % width + (long)pad_w;
    global stored* pixel = image + image_offset + channel * pixels + i;
    value sum = load_one(pixel);
    for (int down = 0; down < window_h; ++down) {
      const int row = position_at(y - (long)down * dilation_h, stride_h, high);
      for (int across = 0; row >= 0 && across < window_w; ++across) {
        const int column = position_at(x - (long)across * dilation_w, stride_w, wide), tap = down * window_w + across;
        const long j = channel * taps + (flipped ? taps - 1 - tap : tap);
        if (column >= 0) sum += load_one(unfolded + unfolded_offset + j * ld + row * wide + column);
      }
    }
    store_one(pixel, sum);
  }
}
