"""Cross-builds for 64-bit ARM, and checks under QEMU that it plays and saves as a native build.

The ARM libraries are Debian's, unpacked inside the build folder, so the system is left as it was.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import same_bits

TRIPLET = "aarch64-linux-gnu"

LIBRARIES = [
    "libc6-dev", "libglib2.0-dev", "libyaml-dev", "liblua5.4-dev", "libcairo2-dev",
    "libpango1.0-dev", "libcgif-dev", "libjson-c-dev", "libexpat1-dev", "libzstd-dev", "zlib1g-dev",
]

# The tools that run during the build are this machine's, whatever the .pc files say.
CROSS_FILE = """\
[binaries]
c = '{triplet}-gcc'
ar = '{triplet}-ar'
strip = '{triplet}-strip'
pkgconfig = 'pkg-config'
glib-compile-resources = 'glib-compile-resources'

[properties]
sys_root = '{root}'
pkg_config_libdir = ['{root}/usr/lib/{triplet}/pkgconfig', '{root}/usr/share/pkgconfig']

[built-in options]
c_args = ['--sysroot={root}']
c_link_args = ['--sysroot={root}', '-Wl,-rpath-link,{root}/usr/lib/{triplet}:{root}/lib/{triplet}']

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
"""


def run(*command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{command[0]} failed")


def download(apt: Path) -> list[Path]:
    """The packages and all that they need, by an APT of its own that has nothing installed."""
    for folder in ("lists/partial", "archives/partial"):
        (apt / folder).mkdir(parents=True, exist_ok=True)
    (apt / "status").touch()
    (apt / "no-hooks").write_text(
        "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n")
    settings = {
        "APT::Architecture": "arm64", "APT::Architectures": "arm64", "Dir::State": apt,
        "Dir::State::status": apt / "status", "Dir::Cache": apt, "Debug::NoLocking": "true",
    }
    command = ["apt-get", "-qq", "-c", str(apt / "no-hooks")]
    command += (f"-o{name}={value}" for name, value in settings.items())
    subprocess.run([*command, "update"], check=False)  # a source that is not Debian's may fail
    run(*command, "install", "--download-only", "--no-install-recommends", *LIBRARIES)
    return sorted(apt.glob("archives/*.deb"))


def make_sysroot(root: Path) -> None:
    stamp = root / "packages"
    if stamp.exists() and stamp.read_text().split() == LIBRARIES:
        return
    print(f"unpacking Debian's arm64 libraries in {root}", flush=True)
    with tempfile.TemporaryDirectory() as apt:
        os.chmod(apt, 0o755)  # APT downloads as a user of its own
        for package in download(Path(apt)):
            run("dpkg-deb", "--extract", package, root)
    for link in root.glob(f"**/lib/{TRIPLET}/*"):
        if link.is_symlink() and (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(os.path.relpath(root / target.relative_to("/"), link.parent))
    stamp.write_text("\n".join(LIBRARIES))


def cross_build(build: Path) -> None:
    root = build / "sysroot"
    root.mkdir(parents=True, exist_ok=True)
    make_sysroot(root)
    print(f"building in {build}", flush=True)
    if not (build / "build.ninja").exists():
        (build / "cross.ini").write_text(CROSS_FILE.format(root=root, triplet=TRIPLET))
        run("meson", "setup", build, "--cross-file", build / "cross.ini", "-Dwerror=true",
            "-Dviewer=disabled", "-Dpython=disabled", "-Dtests=false",
            "-Dlua=enabled", "-Dmaps=enabled")
    run("ninja", "-C", build, "cli/carom", "carom-plugins-built.h")
    (build / same_bits.EMULATOR).write_text(f"qemu-aarch64\n-L\n{root}\n")


def summary(build: str, scenario: Path, *flags: str) -> tuple[int, str]:
    """The last tick and the hash."""
    result = json.loads(same_bits.play(build, scenario, *flags)[-2])
    return result["tick"], result["hash"]


def compare_saves(builds: list[str], scenario: Path) -> str | None:
    """Saves half way on each build, and plays the rest on the other."""
    end = summary(builds[0], scenario)
    if end[0] == 0:
        return None  # a limit stopped it before there was anything to save
    with tempfile.TemporaryDirectory() as folder:
        for saver, loader in (builds, builds[::-1]):
            save = f"{folder}/half.save"
            summary(saver, scenario, "--ticks", str(end[0] // 2), "--save", save)
            if (resumed := summary(loader, scenario, "--load", save)) != end:
                return f"{scenario}: saved by {saver}, {loader} ends at {resumed}, not {end}"
    return None


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("usage, from the top of the tree: arm64.py NATIVE-BUILD ARM-BUILD")
    builds = sys.argv[1:]
    cross_build(Path(builds[1]).resolve())
    same_bits.check_all(builds, same_bits.compare, "play alike")
    same_bits.check_all(builds, compare_saves, "pass their saves both ways")


if __name__ == "__main__":
    main()
