package ghostlab.lab.paths.model;

/** What stands beside each board of the Search lab. */
public enum Details {
    STEPS,
    TREE,
    TABLE,
    ORDER,
    NONE
}
