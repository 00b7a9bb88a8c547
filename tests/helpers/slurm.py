"""Slurm on one node, with its own key and ports, all in one folder."""

import getpass
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

SETTINGS = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge
StateSaveLocation={folder}
SlurmdSpoolDir={folder}
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
MpiDefault=none
SlurmdParameters=config_overrides
NodeName=node NodeAddr=127.0.0.1 NodeHostname={host} CPUs=2
PartitionName=all Nodes=node Default=YES
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_until(is_ready):
    for _ in range(300):
        if is_ready():
            return
        time.sleep(0.2)
    raise TimeoutError("Slurm did not start")


@contextmanager
def daemon(command, variables):
    with subprocess.Popen(command, env=variables) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def cluster(folder):
    """Gives the variable that leads Slurm's commands to it."""
    names = {"host": socket.gethostname().partition(".")[0], "user": getpass.getuser()}
    ports = {"controller_port": free_port(), "node_port": free_port()}
    (folder / "slurm.conf").write_text(SETTINGS.format(folder=folder, **names, **ports))
    (folder / "key").touch(0o600)
    (folder / "key").write_bytes(os.urandom(128))
    own = {"SLURM_CONF": str(folder / "slurm.conf")}
    variables = {**os.environ, **own, "PATH": f"{os.environ['PATH']}:/usr/sbin"}
    files = {"socket": "munge", "key-file": "key", "pid-file": "munged.pid", "seed-file": "seed"}
    munged = ["munged", "--foreground", "--force"]
    munged += [f"--{option}={folder / name}" for option, name in files.items()]

    def is_idle():
        state = subprocess.run(["sinfo", "-ho", "%t"], env=variables, capture_output=True)
        return state.stdout == b"idle\n"

    with ExitStack() as daemons:
        daemons.enter_context(daemon(munged, variables))
        wait_until((folder / "munge").exists)
        daemons.enter_context(daemon(["slurmctld", "-D"], variables))
        daemons.enter_context(daemon(["slurmd", "-D", "-N", "node"], variables))
        wait_until(is_idle)
        yield own
