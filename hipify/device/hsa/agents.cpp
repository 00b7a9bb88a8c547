// The CPU and the GPUs. The runtime makes its device properties from these answers.
#include <hip/hip_version.h>
#include <hsa/hsa_ext_image.h>

#include "hsa/api.h"

namespace {

constexpr char product_name[] = "hipify software device";
constexpr u64 scratch_limit = u64{4} << 30;

u64 scratch_thresholds[device_count] = {scratch_limit, scratch_limit};

std::string isa_name() {
  return format("amdgcn-amd-amdhsa--%s%s", target().name, target().features);
}

// ROCR writes one zero for a GPU without images, whatever the attribute's length.
hsa_status_t image_limit(void *value, std::initializer_list<u32> limits) {
  if (!target().has_images()) return answer<u32>(value, 0);
  std::ranges::copy(limits, static_cast<u32 *>(value));
  return success;
}

hsa_status_t image_info(int attribute, void *value) {
  switch (attribute) {
    case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS: return image_limit(value, {16384});
    case HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS: return image_limit(value, {UINT32_MAX});
    case HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS: return image_limit(value, {16384, 16384});
    case HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS: return image_limit(value, {16384, 16384, 8192});
    case HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS: return image_limit(value, {8192});
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES: return image_limit(value, {128});
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES: return image_limit(value, {64});
    case HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS: return image_limit(value, {16});
    default: return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t gpu_info(int device, int attribute, void *value) {
  const Target &gpu = target();
  switch (attribute) {
    case HSA_AGENT_INFO_NAME: return answer_text(value, gpu.name);
    case HSA_AGENT_INFO_VENDOR_NAME: return answer_text(value, "AMD");
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME: return answer_text(value, product_name);
    case HSA_AMD_AGENT_INFO_UUID: return answer_text(value, format("GPU-%016x", device + 1));
    case HSA_AGENT_INFO_VERSION_MAJOR:
    case HSA_AGENT_INFO_VERSION_MINOR: return answer<u16>(value, 1);
    case HSA_AGENT_INFO_PROFILE: return answer<hsa_profile_t>(value, HSA_PROFILE_BASE);
    // Every GPU has the extension, even one without images.
    case HSA_AGENT_INFO_EXTENSIONS: return answer<u8[128]>(value, {1 << HSA_EXTENSION_IMAGES});
    case HSA_AMD_AGENT_INFO_AQL_EXTENSIONS: return answer<u8[8]>(value, {});
    case HSA_AMD_AGENT_INFO_CHIP_ID: return answer<u32>(value, gpu.chip_id);
    case HSA_AMD_AGENT_INFO_ASIC_REVISION: return answer<u32>(value, 1);
    case HSA_AMD_AGENT_INFO_BDFID: return answer<u32>(value, (device + 1) << 8);
    case HSA_AMD_AGENT_INFO_DOMAIN: return answer<u32>(value, 0);
    case HSA_AMD_AGENT_INFO_NEAREST_CPU: return answer<hsa_agent_t>(value, agent_of(host));

    case HSA_AGENT_INFO_WAVEFRONT_SIZE: return answer<u32>(value, gpu.wave_size);
    case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE: return answer<u32>(value, max_workgroup_size);
    case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
      return answer<u16[3]>(value, {max_workgroup_size, max_workgroup_size, max_workgroup_size});
    case HSA_AGENT_INFO_GRID_MAX_SIZE: return answer<u32>(value, UINT32_MAX);
    case HSA_AGENT_INFO_GRID_MAX_DIM:
      if (HIP_VERSION_MAJOR < 7)
        return answer<hsa_dim3_t>(value, {UINT32_MAX, UINT32_MAX, UINT32_MAX});
      return answer<hsa_dim3_t>(value, {INT32_MAX, UINT16_MAX, UINT16_MAX});
    // On a Radeon, the runtime counts two of these as one multiprocessor.
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
    case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT:
      return answer<u32>(value, gpu.is_rdna() ? 2 * compute_units : compute_units);
    case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU: return answer<u32>(value, gpu.waves_per_compute_unit);
    case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU: return answer<u32>(value, gpu.is_rdna() ? 2 : 4);
    case HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES:
    case HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE:
    case HSA_AMD_AGENT_INFO_NUM_XCC: return answer<u32>(value, 1);
    case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY: return answer<u32>(value, gpu.clock_mhz);
    case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY:
      return answer<u64>(value, gpu.wall_clock_mhz * u64{1'000'000});

    case HSA_AGENT_INFO_QUEUE_MAX_SIZE: return answer<u32>(value, 128 * 1024);
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES: return answer<bool>(value, true);
    case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG: return answer<u32>(value, 2);
    case HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG: return answer<u32>(value, 0);

    case HSA_AGENT_INFO_CACHE_SIZE: return answer<u32[4]>(value, {32 * 1024, gpu.l2_cache_size});
    case HSA_AMD_AGENT_INFO_CACHELINE_SIZE:
      return answer<u32>(value, gpu.family == Family::gcn5 ? 64 : 128);
    case HSA_AMD_AGENT_INFO_MEMORY_WIDTH: return answer<u32>(value, gpu.memory_bus_width);
    case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY: return answer<u32>(value, gpu.memory_clock_mhz);
    case HSA_AMD_AGENT_INFO_MEMORY_AVAIL:
      return answer<u64>(value, memory_capacity - bytes_in_use[device]);
    case HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES:
      return answer<u64>(value, u64{gpu.is_integrated} << HSA_AMD_MEMORY_PROPERTY_AGENT_IS_APU);
    case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS: return answer<bool>(value, false);
    case HSA_AMD_AGENT_INFO_HDP_FLUSH: return answer<hsa_amd_hdp_flush_t>(value, {});
    case HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_MAX: return answer<u64>(value, scratch_limit);
    case HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_CURRENT:
      return answer<u64>(value, scratch_thresholds[device]);
    default: return image_info(attribute, value);
  }
}

}  // namespace

hsa_status_t hsa_iterate_agents(hsa_status_t (*visit)(hsa_agent_t, void *), void *data) {
  for (int device = host; device < device_count; ++device) {
    if (const hsa_status_t status = visit(agent_of(device), data)) return status;
  }
  return success;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void *value) {
  const Lock lock(device_mutex);
  const int device = device_of(agent);
  switch (int(attribute)) {
    case HSA_AGENT_INFO_DEVICE:
      return answer<hsa_device_type_t>(value,
                                       device == host ? HSA_DEVICE_TYPE_CPU : HSA_DEVICE_TYPE_GPU);
    case HSA_AGENT_INFO_NODE:
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID: return answer<u32>(value, device + 1);
    default:
      return device == host ? HSA_STATUS_ERROR_INVALID_ARGUMENT
                            : gpu_info(device, attribute, value);
  }
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t agent, hsa_status_t (*visit)(hsa_isa_t, void *),
                                    void *data) {
  return device_of(agent) == host ? success : visit({address_of(&target())}, data);
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t, hsa_isa_info_t attribute, void *value) {
  switch (attribute) {
    case HSA_ISA_INFO_NAME_LENGTH: return answer<u32>(value, isa_name().size() + 1);
    case HSA_ISA_INFO_NAME: return answer_text(value, isa_name());
    default: return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t hsa_amd_agent_set_async_scratch_limit(hsa_agent_t agent, size_t threshold) {
  if (threshold > scratch_limit) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  const Lock lock(device_mutex);
  scratch_thresholds[device_of(agent)] = threshold;
  return success;
}
