"""Runs the unpacked zip under Wine, in a Windows of its own whose paths have spaces and letters beyond ASCII."""

import json
import os
import pathlib
import shutil
import subprocess
import zipfile

import pytest

CHECKOUT = pathlib.Path(__file__).resolve().parents[2]


class Windows:
    def __init__(self, package, environment, folder):
        self.package, self.environment, self.folder = package, environment, folder
        self.linux_tool = CHECKOUT / "build" / "ocltune"

    @staticmethod
    def name(path):
        return "Z:" + str(path).replace("/", "\\")

    def start(self, *words, variables=None, **options):
        # Wine takes LOCALAPPDATA from its registry, but passes OCLTUNE_DB on.
        own = {"OCLTUNE_DB": self.name(self.folder / "my résultats.db")}
        environment = {name: value for name, value in {**self.environment, **own, **(variables or {})}.items() if value}
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([str(word) for word in words], env=environment, cwd=self.folder, **options)

    def finish(self, process, code=0):
        """Returns standard output and error, with their line ends as they were written."""
        try:
            out, err = (text.decode() for text in process.communicate(timeout=600))
        finally:
            process.kill()
        assert process.returncode == code, out + err
        return out, err

    def run(self, *words, code=0, variables=None):
        return self.finish(self.start("wine", *words, variables=variables), code)

    def tool(self, *words, **options):
        return self.run(self.package / "ocltune.exe", *words, **options)

    def json(self, *words, **options):
        return json.loads(self.tool(*words, "--json", **options)[0])

    def linux(self, *words):
        return self.finish(self.start(self.linux_tool, *words, variables={"OCLTUNE_DB": "linux.db"}))

    def user_program(self, name, *libraries):
        """Puts a test program in a folder of its own, with some of our DLLs beside it."""
        folder = self.folder / "their app"
        folder.mkdir(exist_ok=True)
        for library in libraries:
            shutil.copy(self.package / library, folder)
        return pathlib.Path(shutil.copy(CHECKOUT / "build/windows/tests/windows" / name, folder))


@pytest.fixture(scope="session")
def installation(tmp_path_factory):
    if "OCLTUNE_WINDOWS_ZIP" not in os.environ:
        pytest.skip("needs the zip that scripts/test-windows builds")
    root = tmp_path_factory.mktemp("wine")
    with zipfile.ZipFile(os.environ["OCLTUNE_WINDOWS_ZIP"]) as archive:
        archive.extractall(root / "Zoë's 程序")
    (package,) = (root / "Zoë's 程序").iterdir()
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(root),
        "LC_ALL": "C.UTF-8",
        "OCL_ICD_VENDORS": "/etc/OpenCL/vendors/pocl.icd",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    # Wine's background programs must not inherit a test's pipes.
    quietly = {"env": environment, "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    # Now and then Wine fails to set up a new prefix, before any program of ours has run.
    for _ in range(3):
        environment["WINEPREFIX"] = str(tmp_path_factory.mktemp("prefix"))
        subprocess.run(["wineserver", "--persistent"], stderr=subprocess.DEVNULL, check=True, **quietly)
        try:
            configured = subprocess.run(["wine", "winecfg", "-v", "win10"], stderr=subprocess.DEVNULL, **quietly)
            if configured.returncode == 0:
                yield package, environment
                return
        finally:
            subprocess.run(["wineserver", "--kill"], check=True, **quietly)
    pytest.fail(f"winecfg ended with code {configured.returncode} in three new prefixes")


@pytest.fixture
def windows(installation, tmp_path):
    folder = tmp_path / "Мои файлы"
    folder.mkdir()
    return Windows(*installation, folder)


@pytest.fixture
def released():
    return CHECKOUT / "tests/db/released"
