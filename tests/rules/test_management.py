"""NVML's readings, from files laid out as the amdgpu driver's documentation describes them."""

from helpers.verifying import verify_one, write_files

PROGRAM = r"""
#include <nvml.h>
#include <stdio.h>
#include <unistd.h>
int main() {
  char address[32];
  cudaDeviceGetPCIBusId(address, sizeof address, 0);
  if (chdir("bus/pci/devices") || symlink("gpu", address) || chdir("../../..")) return 1;
  nvmlDevice_t gpu;
  unsigned celsius, limit, milliwatts, megahertz, fan, node;
  unsigned long cpus[2];
  nvmlUtilization_t busy;
  int status = nvmlInit() | nvmlDeviceGetHandleByIndex(0, &gpu);
  status |= nvmlDeviceGetTemperature(gpu, NVML_TEMPERATURE_GPU, &celsius);
  status |= nvmlDeviceGetTemperatureThreshold(gpu, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN, &limit);
  status |= nvmlDeviceGetPowerUsage(gpu, &milliwatts) | nvmlDeviceGetFanSpeed(gpu, &fan);
  status |= nvmlDeviceGetClockInfo(gpu, NVML_CLOCK_SM, &megahertz);
  status |= nvmlDeviceGetUtilizationRates(gpu, &busy) | nvmlDeviceGetCpuAffinity(gpu, 2, cpus);
  printf("%u %u %u %u %u %u %u %lx %lx %d", celsius, limit, milliwatts, megahertz, fan, busy.gpu,
         busy.memory, cpus[0], cpus[1], nvmlDeviceGetNumaNodeId(gpu, &node));
  return status;
}
"""
FILES = {
    "hwmon/hwmon3/temp2_input": "47000",
    "hwmon/hwmon3/temp2_crit": "100000",
    "hwmon/hwmon3/power1_input": "139000000",
    "hwmon/hwmon3/freq1_input": "2100000000",
    "hwmon/hwmon3/pwm1": "51",
    "gpu_busy_percent": "98",
    "mem_busy_percent": "12",
    "local_cpulist": "0-3,64,66-67",
    "numa_node": "-1",
}


def test_readings_have_nvmls_units(toolchain, tmp_path):
    files = {f"bus/pci/devices/gpu/{name}": f"{text}\n" for name, text in FILES.items()}
    write_files(tmp_path, {"main.cu": PROGRAM, **files})
    row = verify_one(tmp_path, '-DHIPIFY_SYSFS="."')
    assert (row["outcome"], row["stdout"]) == ("passed", "47 100 139000 2100 20 98 12 f d 3")
