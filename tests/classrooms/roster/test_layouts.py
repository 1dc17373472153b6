"""Made-up students, in layouts written from memory of what schools' systems export."""
# ruff: noqa: E501

from io import BytesIO

import pytest
from django.core.exceptions import ValidationError

from classrooms.roster.reading.reader import entries_as_guessed, read_file
from tests.support.rosters import read_names

CLASS = [("Maya", "Rivera"), ("Lucía", "García López"), ("Mary Ann", "Smith-Jones")]
IDS = ["900", "901", "902"]

# What is above the students, each student's row, what is below them, and whether the school IDs are read.
LAYOUTS = {
    "Infinite Campus": ("26-27 Oak Elementary\nGenerated on 09/03/2026\nStudent Name,Student #,Grade,Birth Date", '"{l}, {f} M",{id},04,1/2/17', "Total Students: 3", True),
    "Infinite Campus ad hoc": ("student.personID,student.studentNumber,student.lastName,student.firstName", "7{n}7,{id},{l},{f}", "", True),
    "Skyward": ("Stu Last Name,Stu First Name,Stu Middle Name,Other ID,Guardian First Name", "{L},{F},JO,{id},PAT", "", True),
    "PowerSchool": ("Student_Number\tLastFirst\tEnroll_Status\tMother", "{id}\t{l}, {f} J.\t0\tPat Lee", "7\tGone, Al\t2\t", True),
    "Schoology": ("Unique User ID,First Name,Last Name,Username,Course Name,Section Name", "{id},{f},{l},u{n},ELA,1\n{id},{f},{l},u{n},Math,2", "", True),
    "Aeries": ("School,Stu#,Last Name,First Name,Middle Name,Sex,Parentguardian", "12,{id},{l},{f},,F,Pat Lee", "", True),
    "Synergy": ("Teacher:,Pat Lee,Room:,12\nStudent Name,Perm ID,Gen,Grd", '"{l}, {f} (Bee)",{id},F,4', "Printed by Pat Lee,,,Page 1 of 1", True),
    "ClassDojo": ("Student,Positive,Needs work,% Positive", "{f} {l},5,1,83%", "Whole class,15,3,83%", False),
    "Seesaw": ("Teacher Email,Class Name,Grade Level,Student Name,Student ID,Co-Teacher Email", "t@x.example,Owls,4,{f} {l},{id},", "", True),
    "Microsoft SDS": ("SIS ID,School SIS ID,Username,First Name,Last Name,Status", "{id},1,u{n},{f},{l},Active", "8,1,u8,Al,Gone,Inactive", True),
    "Teams": ("Full Name\tUser Role\tEmail\nPat Lee\tOwner\tp@x.example", "{f} {l}\tMember\tu{n}@x.example", "", False),
    "SIMS": ("Surname Forename,Reg Group,Adno", "{l} {f},4B,{id}", "Males: 0 Females: 3,,", True),
    "Arbor": ("Legal First Name,Legal Last Name,Preferred First Name,Arbor Student ID", "Legal,{l},{f},{id}", "", True),
    "Moodle": ('"First name",Surname,"ID number",Institution,"Email address"', '"{f}","{l}",{id},Oak,u{n}@x.example', "Overall average,,,,", True),
    "Blackboard": ('"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Availability"', '"{l}"\t"{f}"\tu{n}\t"{id}"\tYes', "Lee_PreviewUser\tPat\tp\t\tYes\nGone\tAl\tg\t8\tNo", True),
    "Google Admin": ("First Name [Required],Last Name [Required],Email Address [Required]", "{f},{l},u{n}@x.example", "", False),
    "Google grades": ("Surname,First name,Email,Poem\nClass average,,,80", "{l},{f},u{n}@x.example,80", "", False),
    "Google Groups": ("Member Email,Member Name,Member Role\np@x.example,Pat Lee,OWNER", "u{n}@x.example,{f} {l},MEMBER", "", False),
    "Google Forms": ("Timestamp,What is your first name?,What is your last name?", "1/2/26,{f},{l}", "", False),
    "Ontario": ("OEN,Usual Surname,Usual First Name,Homeroom", "{id},{l},{f},4", "", True),
    "Renaissance": ("SID,SFIRST,SMIDDLE,SLAST,SGRADE", "{id},{f},,{l},4", "", True),
    "no headings, with guardians": ("", "{f} {l}\tPat {l}", "", False),
    "Pronote": ("Élève;Né(e) le;Classe", "{L} {f};01/02/2017;CM1", "3 élèves;;", False),
    "French": ("Nom de l'élève;Prénom de l'élève;Nom du responsable", "{L};{f};LEE", "", False),
    "Spanish": ("Nº;Alumno/a;Grupo", "{n};{l}, {f};4A", "", False),
    "Spanish halves": ("NIA;Apellidos;Nombre", "{id};{l};{f}", "", True),
    "German": ("Name;Vorname;Klasse", "{l};{f};4a", "", False),
    "name and surname": ("Name,Surname", "{f},{l}", "", False),
    "name beside a half": ("Name,First name", "{f} {l},{f}", "", False),
    "a row a guardian": ("Parent First Name,Parent Last Name,First Name,Last Name,DOB", "Pat,Lee,{f},{l},1/{n}/17\nJo,Lee,{f},{l},1/{n}/17", "", False),
    "a list of contacts": ("First Name,Last Name,Student Name", "Pat,{l},{f} {l}", "", False),
    "the order in brackets": ("Student Name (Last, First),Grade", '"{l}, {f}",4', "", False),
    "copied from a PDF": ("Student ID Student Name", "{id} {l}, {f}", "Page 1 of 1", False),
    "merged headings": ("Parent,,Student,\nFirst name,Last name,First name,Last name", "Pat,Lee,{f},{l}", "", False),
    "headings on each page": ("First,Last", "{f},{l}\nPage {n},\nFirst,Last", "", False),
    "declared separator": ("sep=;\nFirst name;Last name;ID", '{f};{l};="{id}"', "", True),
    "bars": ("firstName|lastName", "{f}|{l}", "", False),
    "unquoted commas": ("Name,Grade", "{l}, {f},4", "", False),
    "a stray quote": ("First,Last,Notes", '{f},{l},"tall', "", False),
    "a cell of two lines": ("First,Last,Address", '{f},{l},"1 Elm St\nOak, OH"', "", False),
    "row numbers": ("No.,First name,Last name", "{n},{f},{l}", "", False),
    "one ID for all": ("School ID,First name,Last name", "77,{f},{l}", "", False),
    "an export of ours": ("First name,Last name,School ID,Archived,Words", "{f},{l},'{id},no,12", "Al,Gone,8,2026-10-01,3", True),
    "no headings": ("", "{id},{f},{l},4", "", False),
    "no headings, two columns": ("", "{f},{l}", "", False),
    "no headings, last name first": ("", "{l}\t{f}", "", False),
    "no headings, quoted": ("", '"{l}, {f}",{id}', "", False),
    "a list under any title": ("Blue Jays", "{n}. {l}, {f}", "Total: 3", False),
    "a list with its teacher": ("Room 12\nMrs. Lee", "{F} {L}", "Student, Test", False),
    "a list with stars and a rule": ("-----", "{f} {l} ⭐", "", False),
    "numbered halves": ("", "{n}. {l};{f}", "", False),
    "no headings, with a role": ("", "{f},{l},student", "", False),
    "a list with birthdays": ("", "{f} {l} 1/{n}/2017", "", False),
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_the_class(layout):
    above, row, below, has_ids = LAYOUTS[layout]
    rows = [
        row.format(f=first, l=last, F=first.upper(), L=last.upper(), id=IDS[place], n=place + 1)
        for place, (first, last) in enumerate(CLASS)
    ]
    (table,) = read_file(BytesIO("\n".join([above, *rows, below]).encode()))
    students = [entry for entry in entries_as_guessed(table) if not entry.skip]
    assert [entry.name for entry in students] == CLASS
    assert [entry.school_id for entry in students] == (IDS if has_ids else [""] * 3)


@pytest.mark.parametrize(
    ("pasted", "first", "last"),
    [
        ("Lucía García López", "Lucía", "García López"),
        ("Juan Carlos de la Cruz Pérez", "Juan Carlos", "de la Cruz Pérez"),
        ("Mary Ann Smith-Jones", "Mary Ann", "Smith-Jones"),
        ("AJ Smith", "AJ", "Smith"),
        ("J. T. Smith", "J. T.", "Smith"),
        ("Stu", "Stu", ""),
        ("Jimmy Page", "Jimmy", "Page"),
        ("Nombre,Primer apellido,Segundo apellido\nLucía,García,López", "Lucía", "García López"),
        ("First,Last,Suffix\nLeo,King,Jr.", "Leo", "King Jr."),
        ("First,Last\nZOË,VAN DER BERG", "Zoë", "van der Berg"),
        ("First,Last\nsam,o'neill", "Sam", "O'Neill"),
        ("First,Last\nJO,DO", "Jo", "Do"),
        ("First,Last\nAJ,Page", "AJ", "Page"),
        ("First,Last\nAna,Class", "Ana", "Class"),
        ("First,Last\nMadonna,", "Madonna", ""),
        ("First,Last,Preferred name\nRobert,King,Bobby King", "Bobby", "King"),
        ("First,Last,Preferred name\nRobert,King,", "Robert", "King"),
        ("First,Last,Preferred name\nRobert,King,None", "Robert", "King"),
    ],
)
def test_where_a_name_divides(pasted, first, last):
    assert read_names(pasted) == [(first, last)]


@pytest.mark.parametrize(
    ("pasted", "complaint"),
    [
        ("Date,Product,Price\n2026-01-02,Apples,3\n2026-01-03,Pears,4", "not clear which columns"),
        ("classSourcedId,userSourcedId,role,status\nc1,u1,student,active\nc1,u2,student,active", "not clear which"),
        ("School_id,Teacher_id,First_name,Last_name\n1,7,Pat,Lee", "no students’ names.*teacher"),
        ("id,name,sku,unit_price\n101,Blue Widget,A1,4", "No column is headed as the students"),
        ("Name,Author,Copies\nMatilda,Roald Dahl,3", "No column is headed as the students"),
        ("Maya Rivera\tSam Lee\nAl Poe\tBo Xi", "not clear which columns"),
        ("First name,Last name", "no students’ names"),
        ("Dear families, here is the news of the week, and there is a great deal of it.\nThanks", "too long"),
    ],
)
def test_what_is_no_class_list_is_refused(pasted, complaint):
    with pytest.raises(ValidationError, match=complaint):
        read_names(pasted)


@pytest.mark.parametrize(
    "pasted",
    [
        "First,Last,,First,Last\nMaya,Rivera,,Sam,Lee\nAl,Poe",
        "Room 12\nNo.\tName\tNo.\tName\n1\tMaya Rivera\t3\tSam Lee\n2\tAl Poe",
        "First,Last,Relationship,First,Last\nMaya,Rivera,Aunt,Pat,Roe\nSam,Lee,Aunt,Jo,Lee\nAl,Poe,Uncle,Ed,Poe",
    ],
)
def test_lists_side_by_side_are_all_read_but_guardians_are_not(pasted):
    assert read_names(pasted) == [("Maya", "Rivera"), ("Sam", "Lee"), ("Al", "Poe")]
