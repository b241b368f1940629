package wordarena;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Looks up moves in the jar's own entries. book/pages.ts writes them, and describes the format. */
final class Book {
  /** The minimum under which the book keeps its moves for an arbiter that names none. */
  static final int UNTOLD = 0;

  private static final int KEY_LENGTH = 2;
  private static final int AT_BACK = 'a', FROM_MINIMUM = 0x80, AT_FRONT = 0xe0;

  /** For a fragment that is in no word that the book knows. */
  private static final int GUESS = 'e';

  private final ZipFile jar;
  private final int minLength;

  Book(File jar, int minLength) throws IOException {
    this.jar = new ZipFile(jar);
    this.minLength = minLength;
  }

  static boolean isLetter(int c) {
    return c >= 'A' && c <= 'Z';
  }

  static boolean isAtFront(int move) {
    return move >= AT_FRONT;
  }

  static char letterOf(int move) {
    return (char) ('A' + move - (isAtFront(move) ? AT_FRONT : AT_BACK));
  }

  char ghostMove(String fragment) throws IOException {
    return letterOf(move("ghost", fragment));
  }

  int superghostMove(String fragment) throws IOException {
    return move("superghost", fragment);
  }

  private int move(String game, String fragment) throws IOException {
    String key = fragment.substring(0, Math.min(KEY_LENGTH, fragment.length()));
    ZipEntry page = jar.getEntry("book/" + game + "/_" + key);
    if (page == null) return GUESS;
    try (InputStream stream = jar.getInputStream(page)) {
      return search(Main.readUpTo(stream, page.getSize()), fragment.toCharArray());
    }
  }

  /** Finds the first record that starts with the fragment. */
  private int search(byte[] page, char[] fragment) {
    int matched = 0;
    for (int at = 0; at < page.length; ) {
      int length = page[at++];
      matched = Math.min(matched, length);
      for (; at < page.length && isLetter(page[at]); at++, length++) {
        if (matched < length) continue;
        if (matched == fragment.length) return AT_BACK + page[at] - 'A';
        if (page[at] == fragment[matched]) matched++;
      }
      int move = GUESS;
      boolean applies = true;
      for (int code; at < page.length && (code = page[at] & 0xff) >= AT_BACK; at++) {
        if (code >= FROM_MINIMUM && code < AT_FRONT) applies = code - FROM_MINIMUM <= minLength;
        else if (applies) move = code;
      }
      if (matched == fragment.length) return move;
    }
    return GUESS;
  }
}
