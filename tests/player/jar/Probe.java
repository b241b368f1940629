package wordarena;

import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.util.Base64;

/**
 * Answers each line of "JAR ghost|superghost MIN FRAGMENT" with the fragment that the book makes,
 * and of "JAR text|serialized MIN BASE64" with what Team1 does on meeting that content.
 */
public final class Probe {
  public static void main(String[] args) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder output = new StringBuilder();
    Book book = null;
    String opened = null;
    for (String line; (line = input.readLine()) != null; ) {
      String[] fields = line.split(" ", -1);
      if (!(fields[0] + fields[2]).equals(opened)) {
        book = new Book(new File(fields[0]), Integer.parseInt(fields[2]));
        opened = fields[0] + fields[2];
      }
      String fragment = fields[3];
      if (fields[1].equals("ghost")) {
        output.append(fragment + book.ghostMove(fragment));
      } else if (!fields[1].equals("superghost")) {
        output.append(meet(fields[1], Base64.getDecoder().decode(fields[3]), book));
      } else {
        int move = book.superghostMove(fragment);
        char letter = Book.letterOf(move);
        output.append(Book.isAtFront(move) ? letter + fragment : fragment + letter);
      }
      output.append('\n');
    }
    System.out.print(output);
  }

  private static String meet(String protocol, byte[] content, Book book) throws Exception {
    File file = new File("written");
    Team team = new Team(null, "Team1.jar");
    boolean goesOn = protocol.equals("text")
        ? TextGame.answer(file, content, team, book, false)
        : SerializedGame.answer(file, content, team, book);
    return file.delete() ? "moves" : goesOn ? "waits" : "exits";
  }
}
