#include <QApplication>
#include <QMainWindow>

// The peer for start-up: the least that a Qt Widgets program can do, at the size of Sightline's window.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1040, 780);
    window.show();
    return QApplication::exec();
}
