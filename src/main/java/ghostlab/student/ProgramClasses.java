package ghostlab.student;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program's compiled classes, as GhostLab sends them: each one's name, its file's name and its bytes. */
final class ProgramClasses extends ClassLoader {
    private final Map<String, String> bytes = new LinkedHashMap<>();
    private final Map<String, String> files = new HashMap<>();

    ProgramClasses(List<String> fields) {
        super(ProgramClasses.class.getClassLoader());
        for (int at = 0; at + 2 < fields.size(); at += 3) {
            files.put(fields.get(at), fields.get(at + 1));
            bytes.put(fields.get(at), fields.get(at + 2));
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String encoded = bytes.get(name);
        if (encoded == null) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = Base64.getDecoder().decode(encoded);
        return defineClass(name, code, 0, code.length);
    }

    /** Those that may be the program itself: the public ones first, and otherwise in the order of the files. */
    List<Class<?>> candidates() throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : bytes.keySet()) {
            classes.add(loadClass(name));
        }
        classes.removeIf(type -> type.isAnonymousClass() || type.isLocalClass());
        classes.sort(Comparator.comparing(
                (Class<?> type) -> type.isMemberClass() || !Modifier.isPublic(type.getModifiers())));
        return classes;
    }

    /** The file of one of the program's classes, or empty for any other class. */
    String fileOf(String className) {
        return files.getOrDefault(className, "");
    }
}
