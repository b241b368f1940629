package sharedCode;

import java.io.Serializable;

/** One move. SGhostApp.jar fixes the names of the class and its fields, and the number. */
public final class GameAction implements Serializable {
  private static final long serialVersionUID = 2047788977792815347L;

  public AddLocation ADD_LOCATION;
  public char LETTER;
  public String TEAM_NAME;
}
