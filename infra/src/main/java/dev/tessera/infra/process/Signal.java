package dev.tessera.infra.process;

import dev.tessera.infra.machine.Programs;
import java.util.List;

/** The POSIX signals that end, freeze and wake a process. */
public enum Signal {
    TERM,
    INT,
    KILL,
    STOP,
    CONT;

    /** Does nothing if the process has ended. */
    public void send(ProcessHandle process) {
        switch (this) {
            case TERM -> process.destroy();
            case KILL -> process.destroyForcibly();
            case INT, STOP, CONT -> {
                if (process.isAlive()) {
                    Programs.run(List.of("/bin/sh", "-c", "kill -s " + name() + " " + process.pid()));
                }
            }
        }
    }
}
