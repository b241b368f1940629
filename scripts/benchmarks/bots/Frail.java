import java.io.File;
import java.io.FileOutputStream;
import java.nio.file.*;
import java.util.*;

/**
 * A bot with a beginner's frailties. It sees only the file's last line, keeps the fragment in
 * memory, takes its name from its jar, and opens the file by its bare name. It loads the list
 * beside the jar into a set, and searches all of it for each move, unless its name holds SORTED.
 * Where the list has one word, a missed or doubled letter makes it play a wrong one.
 *
 * <p>Its name picks how it follows the file: WATCH reads once, dawdles, and then waits for events;
 * POLL looks every 250 ms and sleeps between; SPIN looks as often and never sleeps.
 */
public class Frail {
  static final Path FILE = Paths.get("Ghost_Shared_File");
  static String name;
  static Set<String> words;
  static String believed = "";

  public static void main(String[] args) throws Exception {
    File jar = new File(Frail.class.getProtectionDomain().getCodeSource().getLocation().getPath());
    name = jar.getName().replace(".jar", "");
    List<String> list = Files.readAllLines(Paths.get(jar.getParent(), "ARBITER_DICTIONARY.txt"));
    words = name.contains("SORTED") ? new TreeSet<>(list) : new HashSet<>(list);
    if (name.startsWith("WATCH")) watch(Paths.get(args[0]).getParent());
    else poll(name.startsWith("POLL"));
  }

  static void watch(Path folder) throws Exception {
    react();
    if (name.contains("SLOW")) Thread.sleep(400);
    WatchService service = FileSystems.getDefault().newWatchService();
    folder.register(service, StandardWatchEventKinds.ENTRY_MODIFY);
    for (WatchKey key = service.take(); ; key.reset(), key = service.take()) {
      for (WatchEvent<?> event : key.pollEvents()) {
        if (FILE.equals(event.context())) react();
      }
    }
  }

  static void poll(boolean sleeps) throws Exception {
    int seen = 0;
    for (long due = 0; ; ) {
      if (sleeps) Thread.sleep(10);
      if (System.currentTimeMillis() < due) continue;
      due = System.currentTimeMillis() + 250;
      int size = Files.readAllBytes(FILE).length;
      if (size != seen) react();
      seen = size;
    }
  }

  /** A letter that leads to a word. The same fragment always gives the same one. */
  static String choose(String fragment) {
    BitSet letters = new BitSet();
    if (words instanceof TreeSet) {
      for (char letter = 'a'; letter <= 'z'; letter++) {
        String word = ((TreeSet<String>) words).ceiling(fragment + letter);
        if (word != null && word.startsWith(fragment + letter)) letters.set(letter);
      }
    } else {
      int at = fragment.length();
      for (String word : words) {
        if (word.length() > at && word.startsWith(fragment)) letters.set(word.charAt(at));
      }
    }
    if (letters.isEmpty()) return "q";
    int[] choices = letters.stream().toArray();
    return String.valueOf((char) choices[choices.length * 2 / 3]);
  }

  static void react() throws Exception {
    List<String> lines = Files.readAllLines(FILE);
    String last = lines.get(lines.size() - 1);
    if (last.isEmpty()) throw new IllegalStateException("the last line is empty");
    if (last.contains("GAME_OVER")) System.exit(0);
    if (last.equals(name + ":TURN")) {
      String letter = choose(believed.toLowerCase()).toUpperCase();
      believed += letter;
      try (FileOutputStream out = new FileOutputStream(FILE.toFile(), true)) {
        out.write(("\n" + name + ":" + letter).getBytes());
      }
    } else if (last.charAt(last.length() - 2) == ':' && !last.startsWith(name + ":")) {
      believed += last.substring(last.length() - 1);
    }
  }
}
