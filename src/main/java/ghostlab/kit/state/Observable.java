package ghostlab.kit.state;

import java.util.ArrayList;
import java.util.List;

/** Something that panels watch. They are told that it changed, and look for themselves at what. */
public abstract class Observable {
    private final List<Runnable> observers = new ArrayList<>();

    public final void observe(Runnable observer) {
        observers.add(observer);
    }

    protected final void changed() {
        observers.forEach(Runnable::run);
    }
}
