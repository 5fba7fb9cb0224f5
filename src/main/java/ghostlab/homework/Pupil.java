package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;

/** One line of a roster. The name may be empty. */
public record Pupil(String id, String name) {
    /** An id is a file's name too. */
    public Pupil {
        if (!id.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@+-]{0,79}")) {
            throw new BadInputException(
                    "the id " + Names.quote(id) + " cannot be a file's name; use letters, digits and . _ @ + -");
        }
    }
}
