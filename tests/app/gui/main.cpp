#include <QApplication>
#include <QEvent>
#include <QLocale>
#include <QThreadPool>
#include <gtest/gtest.h>

#ifdef __SANITIZE_THREAD__
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

// The system's Qt is not instrumented, so ThreadSanitizer is told that posting a call comes before its
// delivery, and not to judge what Qt does inside.
namespace {

int queued_calls = 0;
}

extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libglib-2.0.so.0\n";
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type,
                                   void* result) {
    using InQt = bool (*)(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*);
    static const auto in_qt = reinterpret_cast<InQt>(dlsym(
        RTLD_NEXT,
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    __tsan_release(&queued_calls);
    return in_qt(object, call, type, result);
}

void QThreadPool::start(std::function<void()> task, int priority) {
    QRunnable* told = QRunnable::create([task = std::move(task)] {
        __tsan_acquire(&queued_calls);
        task();
        __tsan_release(&queued_calls);
    });
    __tsan_release(&queued_calls);
    start(told, priority);
}

bool QThreadPool::waitForDone(int milliseconds) {
    static const auto in_qt =
        reinterpret_cast<bool (*)(QThreadPool*, int)>(dlsym(RTLD_NEXT, "_ZN11QThreadPool11waitForDoneEi"));
    const bool done = in_qt(this, milliseconds);
    __tsan_acquire(&queued_calls);
    return done;
}

struct TestApplication : QApplication {
    using QApplication::QApplication;
    bool notify(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(&queued_calls);
        }
        return QApplication::notify(receiver, event);
    }
};

#else
using TestApplication = QApplication;
#endif

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    const TestApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return RUN_ALL_TESTS();
}
