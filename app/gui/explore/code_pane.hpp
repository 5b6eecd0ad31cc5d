// The kernel's PTX beside its machine code, with the timed loop marked.
#pragma once

#include <QThreadPool>
#include <QWidget>

#include "app/gui/model/reading.hpp"
#include "app/gui/model/services.hpp"

class QLabel;
class QPlainTextEdit;

namespace warpscope::gui {

class ElidedLabel;

/// The chains of the kernel that stands for a reading: the best point's, or else the default sweep's most.
int shown_chains(const Reading& reading);

class CodePane : public QWidget {
    Q_OBJECT
public:
    explicit CodePane(KernelTexts kernels);
    ~CodePane() override;
    void show_reading(const Reading& reading);

private:
    void show_sass(const QString& listing, const QString& note);
    void assemble(const Probe& probe, ComputeCapability cc, int chains);

    KernelTexts kernels_;
    QPlainTextEdit* ptx_;
    QPlainTextEdit* sass_;
    ElidedLabel* ptx_note_;
    ElidedLabel* sass_note_;
    /// The badges' evidence in full, which they may have to cut short.
    QLabel* evidence_;
    /// Names the kernel that the machine-code side is waiting for or showing, if it is not from a run.
    QString assembling_;
    QThreadPool assembler_;
};

}  // namespace warpscope::gui
