"""Times one call of tune_kernel over all of examples/convolution on the GPU, checked against NumPy's answer.

convolution.py ocltune|kernel_tuner
"""

import importlib
import json
import sys
import time
from pathlib import Path

import numpy
import pyopencl

EXAMPLE = Path(__file__).resolve().parents[3] / "examples" / "convolution"
WIDTH, HEIGHT, RADIUS = 1920, 1080, 3

tuner = importlib.import_module(sys.argv[1])
space = json.loads((EXAMPLE / "convolution.json").read_text())["ConfigurationSpace"]
source = (EXAMPLE / "convolution.cl").read_text().replace('#include "filter.h"', (EXAMPLE / "filter.h").read_text())

# Kernel Tuner takes only indices, so this finds the GPU's platform for it.
has_gpu = [any(each.type & pyopencl.device_type.GPU for each in p.get_devices()) for p in pyopencl.get_platforms()]
device = {"device": "gpu"} if sys.argv[1] == "ocltune" else {"platform": has_gpu.index(True)}

random = numpy.random.default_rng(0)
image = random.random((HEIGHT + 2 * RADIUS, WIDTH + 2 * RADIUS), numpy.float32)
weights = random.random((2 * RADIUS + 1, 2 * RADIUS + 1), numpy.float32)
answer = sum(weight * image[y : y + HEIGHT, x : x + WIDTH] for (y, x), weight in numpy.ndenumerate(weights))

started = time.perf_counter()
results, environment = tuner.tune_kernel(
    "convolve",
    source,
    (WIDTH, HEIGHT),
    [numpy.int32(WIDTH), numpy.int32(HEIGHT), image, weights, numpy.zeros_like(answer)],
    {
        "RADIUS": [RADIUS],
        "GROUP_X": [8, 16, 32, 64, 128],
        "GROUP_Y": [1, 2, 4, 8, 16],
        "PIXELS_X": [1, 2, 4, 8],
        "PIXELS_Y": [1, 2, 4, 8],
        "USE_LOCAL_MEMORY": [0, 1],
    },
    block_size_names=["GROUP_X", "GROUP_Y"],
    grid_div_x=["GROUP_X", "PIXELS_X"],
    grid_div_y=["GROUP_Y", "PIXELS_Y"],
    restrictions=[condition["Expression"] for condition in space["Conditions"]],
    answer=[None, None, None, None, answer],
    atol=1e-4,
    quiet=True,
    **device,
)
seconds = time.perf_counter() - started
times = [result["time"] for result in results if isinstance(result.get("time"), float)]
print(f"{sys.argv[1]} on {environment['device_name']}: {seconds:.1f} s")
print(f"{len(times)} of {len(results)} configurations ran, the best in {min(times):.4f} ms")
