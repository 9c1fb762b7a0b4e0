#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

// The peer for start-up: the least that a Qt Widgets program can do, at the size of Sightline's window.
// With --menu it also shows one word, and so has to load the fonts.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    if (QApplication::arguments().contains("--menu"))
        window.menuBar()->addMenu("File");
    window.resize(1320, 780);
    window.show();
    return QApplication::exec();
}
