package wordarena;

import java.util.Locale;

/** The names by which an arbiter may call this bot. */
final class Team {
  /** Whether Wordarena's arbiter, which says the name outright, started the bot. */
  final boolean wasTold;

  private final String[] names;

  Team(String told, String jarName) {
    wasTold = told != null && !normal(told).isEmpty();
    if (wasTold) {
      names = new String[] {normal(told)};
    } else {
      int dot = jarName.lastIndexOf('.');
      String plain = dot > 0 ? jarName.substring(0, dot) : jarName;
      names = new String[] {normal(plain), normal(asTheCourseCuts(jarName))};
    }
  }

  boolean isCalled(String name) {
    if (name == null) return false;
    for (String own : names) if (own.equalsIgnoreCase(normal(name))) return true;
    return false;
  }

  /** Without white space, in capitals. */
  static String normal(String text) {
    StringBuilder kept = new StringBuilder();
    for (char c : text.toCharArray()) if (c > ' ' && c != '\ufeff') kept.append(c);
    return kept.toString().toUpperCase(Locale.ROOT);
  }

  /** The course's arbiters remove every "jar" with the character before it: ajarbot.jar is bot. */
  private static String asTheCourseCuts(String jarName) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0; at < jarName.length(); at++) {
      if (jarName.startsWith("jar", at + 1)) at += 3;
      else kept.append(jarName.charAt(at));
    }
    return kept.toString();
  }
}
