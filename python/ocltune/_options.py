"""Turns Kernel Tuner's options into the tool's, or refuses them by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ._native import Error, run_tool

STRATEGIES = {
    "brute_force": "exhaustive",
    "random_sample": "random",
    "simulated_annealing": "annealing",
    "pso": "pso",
    "bayes_opt": "guided",
}
UNSUPPORTED = {
    "smem_args": "pass a pyopencl.LocalMemory among the arguments",
    "cmem_args": "pass the array as a __constant argument",
    "texmem_args": "pass the array as an argument",
    "compiler": "the OpenCL driver compiles",
    "cache": "results are always stored; name another database with db=",
    "simulation_mode": "use 'ocltune replay'",
    "observers": "objective='energy' measures energy",
    "objectives": "objective='energy' gives the trade-offs between time and energy",
    "parallel": "candidates are always compiled in parallel; see jobs=",
    "log": "use verbose=True",
}
KERNEL_TUNERS_EVALUATIONS = 100


def refuse_unsupported(lang: str | None, others: Mapping[str, Any]) -> None:
    if lang is not None and lang.lower() != "opencl":
        raise NotImplementedError(f"lang={lang!r} is not supported; only OpenCL is")
    for name, value in others.items():
        if name not in UNSUPPORTED:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value is not None and value is not False:
            raise NotImplementedError(f"{name} is not supported: {UNSUPPORTED[name]}")


def words_for(**options: Any) -> list[str]:
    return [f"--{name.replace('_', '-')}={value}" for name, value in options.items() if value is not None]


def device_word(device: int | str | None, platform: int | None) -> str | None:
    if device == "all":
        raise NotImplementedError("device='all' is not supported; tune one device at a time")
    if isinstance(device, str) or (device is None and platform is None):
        return device
    return _index_in_tool(platform or 0, device or 0)


def _index_in_tool(platform: int, device: int) -> str:
    """Kernel Tuner counts platforms as PyOpenCL does, whose wheel has its own loader with another order."""
    import pyopencl

    platforms = pyopencl.get_platforms()
    devices = platforms[platform].get_devices() if 0 <= platform < len(platforms) else []
    if not 0 <= device < len(devices):
        raise ValueError(f"PyOpenCL lists no device {device} on platform {platform}")
    wanted = (platforms[platform].name.strip(), devices[device].driver_version.strip(), device)
    for each in run_tool(["devices"]).require_success()["devices"]:
        if (each["platform"].strip(), each["driver"].strip(), each["device_index"]) == wanted:
            return str(each["index"])
    raise Error(f"device {device} of {wanted[0]} {wanted[1]} does not work; run 'ocltune devices'")


@dataclass
class Search:
    strategy: str
    evaluations: int | None
    seconds: float | None
    fraction: float | None

    @staticmethod
    def of(strategy: str | None, options: Mapping[str, Any]) -> "Search":
        name = STRATEGIES.get(strategy or "brute_force", strategy)
        if name is None or name not in STRATEGIES.values():
            offered = ", ".join(dict.fromkeys([*STRATEGIES, *STRATEGIES.values()]))
            raise NotImplementedError(f"strategy={strategy!r} is not supported; use one of {offered}")
        for key in set(options) - {"max_fevals", "time_limit", *(["fraction"] if name == "random" else [])}:
            raise NotImplementedError(f"strategy_options[{key!r}] is not supported; use max_fevals or time_limit")
        search = Search(name, options.get("max_fevals"), options.get("time_limit"), None)
        if search.evaluations is None and search.seconds is None:
            if name == "random":
                search.fraction = options.get("fraction", 0.1)
            elif name != "exhaustive":
                search.evaluations = KERNEL_TUNERS_EVALUATIONS
        return search
