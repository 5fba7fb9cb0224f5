package ghostlab.kit.state;

import java.util.ArrayList;
import java.util.List;

/** Something that panels watch. They are told that it changed, and look for themselves at what. */
public abstract class Observable {
    private final List<Runnable> observers = new ArrayList<>();

    public final void observe(Runnable observer) {
        observers.add(observer);
    }

    /** The same for one that must first be brought up to date. */
    public final void observeNow(Runnable observer) {
        observe(observer);
        observer.run();
    }

    protected final void changed() {
        observers.forEach(Runnable::run);
    }
}
