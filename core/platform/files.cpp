#include "core/platform/files.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <fcntl.h>
#include <random>
#include <system_error>
#include <unistd.h>

#include "core/text/reason.hpp"

namespace warpscope {
namespace {

namespace fs = std::filesystem;

struct StreamCloser {
    void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};

using Stream = std::unique_ptr<std::FILE, StreamCloser>;

void require_call(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

Stream open_stream(const fs::path& path, const char* mode) {
    Stream stream(std::fopen(path.c_str(), mode));
    require_call(stream != nullptr);
    return stream;
}

void write_stream(const Stream& stream, std::string_view contents) {
    require_call(std::fwrite(contents.data(), 1, contents.size(), stream.get()) == contents.size());
    require_call(std::fflush(stream.get()) == 0);
}

/// The descriptor behind a link such as /dev/stdout. A shell may have opened a log file on it for appending.
std::optional<int> descriptor_behind(const fs::path& path) {
    std::error_code ignored;
    for (const fs::directory_entry& open : fs::directory_iterator("/dev/fd", ignored)) {
        const int descriptor = std::stoi(open.path().filename());
        if (fs::is_symlink(path, ignored) && fs::equivalent(path, open, ignored) &&
            (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) {
            return descriptor;
        }
    }
    return std::nullopt;
}

/// A new file beside its target, which is removed unless it takes the target's place.
class Draft {
public:
    explicit Draft(const fs::path& target)
        : target_(fs::weakly_canonical(fs::absolute(target))),
          path_(target_.parent_path() / (".warpscope-" + std::to_string(std::random_device{}()) + ".tmp")) {
        if (fs::is_directory(target_)) {
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        }
        // A rename would replace a read-only file without complaint.
        require_call(!fs::exists(target_) || access(target_.c_str(), W_OK) == 0);
        stream_ = open_stream(path_, "wbxe");
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code already_renamed;
        fs::remove(path_, already_renamed);
    }

    void commit(std::string_view contents) {
        write_stream(stream_, contents);
        require_call(fsync(fileno(stream_.get())) == 0);
        if (fs::exists(target_)) {
            // Some file systems have no modes; that is no reason to lose the contents.
            std::error_code ignored;
            fs::permissions(path_, fs::status(target_).permissions(), ignored);
        }
        fs::rename(path_, target_);
    }

private:
    fs::path target_;
    fs::path path_;
    Stream stream_;
};

Error write_error(const fs::path& path, const std::system_error& cause) {
    return Error(Message::tr("Cannot write %1: %2").with(path.string(), cause.code().message()));
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t byte_limit) try {
    const Stream stream = open_stream(path, "rbe");
    std::string contents;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(
               block.data(), 1, std::min(block.size(), byte_limit - contents.size()), stream.get())) {
        contents.append(block.data(), count);
    }
    require_call(std::ferror(stream.get()) == 0);
    return contents;
} catch (const std::system_error& cause) {
    throw Error(Message::tr("Cannot read %1: %2").with(path.string(), cause.code().message()));
}

bool is_stream(const fs::path& path) {
    std::error_code missing;
    return fs::is_other(path, missing) || descriptor_behind(path);
}

void replace_file(const fs::path& path, std::string_view contents) try {
    if (const std::optional<int> descriptor = descriptor_behind(path)) {
        const Stream stream(fdopen(dup(*descriptor), "wb"));
        require_call(stream != nullptr);
        write_stream(stream, contents);
    } else if (is_stream(path)) {
        write_stream(open_stream(path, "wbe"), contents);
    } else {
        Draft(path).commit(contents);
    }
} catch (const std::system_error& cause) {
    throw write_error(path, cause);
}

void check_replaceable(const fs::path& path) try {
    if (is_stream(path)) {
        require_call(descriptor_behind(path) || access(path.c_str(), W_OK) == 0);
    } else {
        const Draft trial(path);
    }
} catch (const std::system_error& cause) {
    throw write_error(path, cause);
}

TemporaryFolder::TemporaryFolder() try {
    std::string pattern = fs::temp_directory_path() / "warpscope-XXXXXX";
    require_call(mkdtemp(pattern.data()) != nullptr);
    path_ = pattern;
} catch (const std::system_error& cause) {
    throw Error(Message::tr("Cannot make a temporary folder: %1").with(cause.code().message()));
}

std::string TemporaryFolder::write(const char* name, std::string_view contents) const try {
    write_stream(open_stream(path(name), "wbe"), contents);
    return path(name);
} catch (const std::system_error& cause) {
    throw write_error(path(name), cause);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace warpscope
