import json
import os
import pty
import signal
import subprocess
import sys
from types import SimpleNamespace

import numpy
import ocltune
import pytest
from ocltune._native import run_tool

ADD = """
kernel void add(global float* c, global const float* a, int n) {
  const int i = get_global_id(0);
#if MODE == 1
  nonsense;
#elif MODE == 2
  *(volatile global int*)16 = 1;
#elif MODE == 3
  while (((volatile global float*)a)[0] >= 0) {}
#endif
  if (i < n) c[i] = a[i] + (MODE == 4 ? 2 : 1);
}"""
N = 100
A = numpy.arange(N, dtype=numpy.float32)


def tune(tune_params, source=ADD, **options):
    options = {"answer": [A + 1, None, None], "quiet": True} | options
    return ocltune.tune_kernel("add", source, N, [numpy.zeros_like(A), A, numpy.int32(N)], tune_params, **options)


def test_faults_cost_one_candidate_each_and_a_second_call_resumes():
    space = {"block_size_x": [16], "MODE": range(5)}
    options = {"timeout": 0.3, "iterations": 4, "metrics": {"rate/s": lambda p: N / p["time"], "twice": "2 * time"}}
    results, env = tune(space, **options)
    assert [each.get("detail", "ok").split(":")[0] for each in results] == [
        "ok",
        "build_failed",
        "crashed",
        "timed_out",
        "wrong_result",
    ]
    assert ["__error__" in each for each in results] == [False, True, True, True, True]
    assert len(results[0]["times"]) == 4 and results[0]["twice"] == 2 * results[0]["time"]
    assert env["best_config"] == results[0] and env["verified"]
    again, env = tune(space, **options)
    assert json.loads(json.dumps(again)) == results and (env["evaluated"], env["reused"]) == (0, 5)

    ocltune.file_utils.store_output_file("out/t4", results, space)
    run_tool(["import", "out/t4.json", "--kernel", "k", "--device", "Example"]).require_success()
    assert run_tool(["explain", "--kernel", "k"]).require_success()["top"][0]["parameters"]["MODE"] == 0


def test_functions_decide_the_space_the_source_and_the_launch():
    def source(p):
        return f"""kernel void add(global float* c, global const float* a, int n) {{
          for (int i = get_global_id(0) * {p["each"]}, end = i + EACH; i < min(end, n); ++i) c[i] = a[i] + (TYPE)step;
        }}"""

    results, env = tune(
        {"threads": numpy.array([4, 8]), "each": [1, 3], "step": [1.0], "TYPE": ["unsigned int"]},
        source,
        block_size_names=["threads"],
        grid_div_x=lambda p: p["threads"] * p["each"],
        restrictions=["each > 0", lambda threads, each: threads * each != 4, lambda p: p["threads"] * p["each"] < 24],
        defines={"EACH": lambda p: p["each"]},
        metrics={"items": "threads"},
        objective="items",
        objective_higher_is_better=True,
    )
    assert [(each["threads"], each["each"], each["step"], "time" in each) for each in results] == [
        (4, 3, 1.0, True),
        (8, 1, 1.0, True),
    ]
    assert env["best_config"]["threads"] == 8


def test_verify_judges_partial_sums_and_its_verdicts_go_stale_with_it(tmp_path):
    (tmp_path / "sum.cl").write_text("""kernel void total(global float* parts, global const float* x) {
      #pragma unroll loop_unroll_factor
      for (int i = get_group_id(0); i < 100 - (groups == 3); i += groups) parts[get_group_id(0)] += x[i];
    }""")

    def passing(slack):
        def verify(answer, result, atol):
            assert result[1] is None
            return abs(result[0].sum() - answer[0]) <= slack

        space = {"groups": [1, 2, 3], "block_size_x": [1], "loop_unroll_factor": [0]}
        results, env = ocltune.tune_kernel(
            "total",
            "sum.cl",
            "groups",
            [numpy.zeros(3, "f4"), A],
            space,
            grid_div_x=[],
            answer=[A.sum(), None],
            verify=verify,
            quiet=True,
        )
        return ["time" in each for each in results], env["reused"]

    assert passing(0) == ([True, True, False], 0)
    assert passing(0) == ([True, True, False], 3)
    assert passing(99) == ([True, True, True], 0)


def test_an_exception_in_verify_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        tune({"block_size_x": [16], "MODE": [0]}, verify=lambda answer, result, atol: 1 / 0)


def test_with_no_answer_outputs_that_differ_give_a_warning():
    with pytest.warns(UserWarning, match="nothing checks them"):
        results, env = tune({"block_size_x": [16], "MODE": [0, 4]}, answer=None)
    assert all("time" in each for each in results) and not env["verified"]


def test_atol_is_numpys_and_a_search_with_no_winner_raises():
    space = {"block_size_x": [16], "MODE": [0]}
    assert "time" in tune(space, answer=[(A + 1) * 1.000009 + 0.009, None, None], atol=0.01)[0][0]
    with pytest.raises(ocltune.Error, match="element 0 is 1, expected 1.01") as caught:
        tune(space, answer=[A + 1.011, None, None], atol=0.01)
    assert caught.value.results[0]["__error__"] == "WrongResultConfig"


def test_a_budget_limits_the_search():
    assert (
        len(
            tune(
                {"block_size_x": [16], "MODE": [0], "X": range(50)},
                strategy="bayes_opt",
                strategy_options={"max_fevals": 2},
            )[0]
        )
        == 2
    )


def test_run_kernel_keeps_shapes_types_and_the_callers_arrays():
    import pyopencl.cltypes

    source = """kernel void f(global long* x, global float2* y, float2 z, ulong big, local int* room) {
      x[get_global_id(0)] += get_global_id(0) * K + (big >> 63);
      y[0] = z;
    }"""
    x, y = numpy.zeros((2, 3), "i8", order="F"), numpy.zeros(1, pyopencl.cltypes.float2)
    arguments = [x, y, numpy.complex64(1 + 2j), numpy.uint64(2**63), pyopencl.LocalMemory(8)]
    results = ocltune.run_kernel("f", source, 6, arguments, {"block_size_x": 2, "K": 10})
    assert results[0].tolist() == [[1, 21, 41], [11, 31, 51]] and results[1].tolist() == [(1, 2)] and not x.any()
    with pytest.raises(ocltune.Error, match="wrote outside argument0"):
        ocltune.run_kernel("f", source, 8, arguments, {"block_size_x": 2, "K": 10})


@pytest.mark.parametrize(
    "options, error, text",
    [
        ({"observers": []}, NotImplementedError, "observers"),
        ({"lang": "CUDA"}, NotImplementedError, "CUDA"),
        ({"strategy": "firefly_algorithm"}, NotImplementedError, "firefly_algorithm"),
        ({"strategy_options": {"popsize": 3}}, NotImplementedError, "popsize"),
        ({"anwser": None}, TypeError, "anwser"),
        ({"answer": [A]}, TypeError, "as long as arguments"),
        ({"answer": [A[:5], None, None]}, ValueError, "5 elements"),
        ({"objective": "joy"}, ValueError, "joy"),
        ({"restrictions": "MOOD > 1"}, ValueError, "MOOD"),
        ({"restrictions": lambda p: False}, ValueError, "no configuration"),
        ({"device": "no such"}, ocltune.Error, "no such"),
    ],
)
def test_what_is_wrong_or_unsupported_is_named(options, error, text):
    with pytest.raises(error, match=text):
        tune({"block_size_x": [16], "MODE": [0]}, **options)


def test_platforms_are_counted_as_pyopencl_counts_them(monkeypatch):
    cpu = run_tool(["devices", "--device", "cpu"]).require_success()["devices"][0]

    def platform_with(driver):
        return SimpleNamespace(name=cpu["platform"], get_devices=lambda: [SimpleNamespace(driver_version=driver)])

    listed = [platform_with("Other")] * 7 + [platform_with(cpu["driver"])]
    monkeypatch.setattr("pyopencl.get_platforms", lambda: listed)
    space = {"block_size_x": [16], "MODE": [0]}
    assert tune(space, platform=7)[1]["device_name"] == cpu["name"]
    with pytest.raises(ocltune.Error, match="Other"):
        tune(space, device=0)
    with pytest.raises(ValueError, match="no device 0 on platform 8"):
        tune(space, platform=8)


def test_a_terminal_gets_a_bar_and_ctrl_c_keeps_the_results():
    script = "import test_tuning; test_tuning.tune({'block_size_x': [16], 'MODE': [0], 'X': range(9999)}, quiet=False)"
    ours, theirs = pty.openpty()
    paths = os.pathsep.join([os.path.dirname(__file__), *sys.path])
    child = subprocess.Popen(
        [sys.executable, "-B", "-c", script],
        stderr=theirs,
        env=os.environ | {"PYTHONPATH": paths},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    shown = b""
    while b"/9999, best" not in shown:
        shown += os.read(ours, 4096)
    child.send_signal(signal.SIGINT)
    assert child.wait() == -signal.SIGINT and b"add [---" in shown
    assert run_tool(["explain", "--kernel", "add"]).require_success()["configurations"] >= 1
