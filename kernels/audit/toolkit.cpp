#include "kernels/audit/toolkit.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

#include <boost/algorithm/string.hpp>

#include "core/process/process.hpp"
#include "core/text/message.hpp"

namespace warpscope {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> find_tool(const char* variable, const char* name) {
    const auto runnable = [](const fs::path& path) { return access(path.c_str(), X_OK) == 0; };
    if (const char* chosen = std::getenv(variable)) {
        return runnable(chosen) ? std::optional(fs::absolute(chosen)) : std::nullopt;
    }
    std::vector<std::string> folders;
    if (const char* path = std::getenv("PATH")) {
        boost::split(folders, path, boost::is_any_of(":"));
    }
    if (const char* home = std::getenv("CUDA_HOME")) {
        folders.push_back(std::string(home) + "/bin");
    }
    folders.emplace_back("/usr/local/cuda/bin");
    for (const fs::path folder : folders) {
        if (folder.is_absolute() && runnable(folder / name)) {
            return folder / name;
        }
    }
    return std::nullopt;
}

/// Both tools want files, not pipes.
class ScratchFolder {
public:
    ScratchFolder() {
        std::error_code unusable;
        std::string pattern = fs::temp_directory_path(unusable) / "warpscope-XXXXXX";
        if (unusable || mkdtemp(pattern.data()) == nullptr) {
            throw Error(Message::tr("Cannot make a temporary folder: %1")
                            .arg(std::generic_category().message(errno)));
        }
        path_ = pattern;
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string path(const char* name) const { return path_ / name; }

    void write(const char* name, const std::string& bytes) const {
        if (!(std::ofstream(path(name), std::ios::binary) << bytes).flush()) {
            throw Error(Message::tr("Cannot write %1: %2")
                            .arg(path(name))
                            .arg(std::generic_category().message(errno)));
        }
    }

    [[nodiscard]] std::string read(const char* name) const {
        return (std::ostringstream() << std::ifstream(path(name), std::ios::binary).rdbuf()).str();
    }

private:
    fs::path path_;
};

void run_tool(const std::vector<std::string>& command, const ScratchFolder& folder,
              const std::stop_token& stop) {
    const pid_t child =
        start_process(command, {{STDOUT_FILENO, folder.path("out")}, {STDERR_FILENO, folder.path("errors")}});
    {
        // WNOWAIT keeps the process id ours for as long as the callback may use it.
        const std::stop_callback end_child(stop, [child] { kill(child, SIGKILL); });
        siginfo_t ended{};
        while (waitid(P_PID, child, &ended, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
        }
    }
    int status = -1;
    waitpid(child, &status, 0);
    if (status != 0) {
        constexpr std::size_t longest_report = 400;
        std::string report = boost::trim_copy(boost::erase_all_copy(folder.read("errors"), folder.path("")));
        report.erase(0, report.size() - std::min(report.size(), longest_report));
        throw Error(
            Message::tr("%1 failed: %2").arg(fs::path(command.front()).filename().string()).arg(report));
    }
}

}  // namespace

Message why_no_nvdisasm() {
    return std::getenv("WARPSCOPE_NVDISASM") != nullptr
               ? Message::tr("nvdisasm was not found: WARPSCOPE_NVDISASM names no program")
               : Message::tr("nvdisasm was not found; it comes with the CUDA Toolkit");
}

std::optional<fs::path> find_nvdisasm() {
    return find_tool("WARPSCOPE_NVDISASM", "nvdisasm");
}

std::optional<fs::path> find_ptxas(ComputeCapability cc) {
    constexpr ComputeCapability oldest_in_cuda_13{7, 5};
    return find_tool(cc < oldest_in_cuda_13 ? "WARPSCOPE_PTXAS_12" : "WARPSCOPE_PTXAS", "ptxas");
}

std::string assemble(const fs::path& ptxas, const std::string& ptx, const std::string& target) {
    const ScratchFolder folder;
    folder.write("kernel.ptx", ptx);
    run_tool({ptxas, "--gpu-name", target, "--output-file", folder.path("kernel.cubin"),
              folder.path("kernel.ptx")},
             folder, {});
    return folder.read("kernel.cubin");
}

std::string disassemble(const fs::path& nvdisasm, const std::string& cubin, const std::stop_token& stop) {
    const ScratchFolder folder;
    folder.write("kernel.cubin", cubin);
    run_tool({nvdisasm, "--print-code", "--no-dataflow", folder.path("kernel.cubin")}, folder, stop);
    return folder.read("out");
}

}  // namespace warpscope
