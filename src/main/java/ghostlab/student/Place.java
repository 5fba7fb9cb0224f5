package ghostlab.student;

/** Anything that stands on a tile. (0, 0) is at the top left. */
public interface Place {
    int x();

    int y();
}
